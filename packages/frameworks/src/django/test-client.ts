import { nameOfId, type RoutePath } from "@codereach/model";
import { Call, type Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { isNothing, NOTHING, textOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { deriveRequests, followingIf } from "../http/requests.js";
import { HTTP_METHODS } from "../http/routing.js";
import { argument, calledName, constant } from "../readers.js";
import { withReversed } from "./named-urls.js";

export const CLIENT = "test.Client";

/** The names under which a test is given a client: pytest-django's fixtures, and the field that a test case has. */
const GIVEN = ["client", "admin_client", "async_client"];

/** Requests on a client that the source does not declare: a fixture of pytest-django, or the `self.client` of a mixin. */
function callsOnGivenClients({ program, paths, needs }: Project): Call[] {
  const hasFixtures = needs.some(({ name }) => name === "pytest-django");
  return HTTP_METHODS.flatMap((method) => program.code.sitesNamed(method))
    .filter(({ file, fact: { callee } }) => {
      if (paths.get(file.path) !== "TEST" || callee.kind !== "member") return false;
      const { of } = callee;
      if (of.kind === "member") return of.of.kind === "self" && GIVEN.includes(of.name);
      const parameter = of.kind === "parameter" ? file.functions[of.function]?.fact.parameters[of.index] : undefined;
      return hasFixtures && parameter !== undefined && !parameter.supplied && GIVEN.includes(parameter.name);
    })
    .map((site) => new Call(program.folder, site, program.scope))
    .filter(({ receiver }) => receiver.kind === "unknown");
}

/** A helper of a base class may read a URL that only its subclasses set, so its callers are asked. */
function orFromSubclass({ site, scope, folder }: Call, url: Value): Value {
  const [method] = site.file.around(site.fact.within);
  const isMissing = url.kind === "unknown" || url.kind === "outside" ? !url.open : isNothing(url) || textOf(url) === "";
  const type = isMissing && method && !scope.bound.has(method) ? method.fact.class : undefined;
  return type && folder.code.classesExtending(nameOfId(type)).length > 0 ? { kind: "unknown", open: method } : url;
}

/** `assertRedirects` requests the URL that it expects, unless it is told not to. */
const fetchingAssertions = ({ program }: Project): Call[] =>
  program.code
    .sitesNamed("assertRedirects")
    .filter(({ fact: { callee } }) => callee.kind === "member" && callee.of.kind === "self")
    .map((site) => new Call(program.folder, site, program.scope))
    .filter((call) => {
      const fetches = call.argument(5, "fetch_redirect_response");
      return isNothing(fetches) || (fetches.kind === "literal" && fetches.value === true);
    });

export function deriveTestRequests(project: Project, named: ReadonlyMap<string, RoutePath[]>): void {
  const urlAt =
    (index: number, name = "path"): Reader =>
    (call) =>
      orFromSubclass(call, withReversed(call.argument(index, name), named));
  const application: Reader = () => NOTHING;
  const rule = {
    call: members(CLIENT, HTTP_METHODS),
    method: calledName,
    url: urlAt(0),
    application,
    details: followingIf("follow"),
  };
  deriveRequests(project, rule);
  deriveRequests(project, rule, callsOnGivenClients(project));
  deriveRequests(project, { call: `${CLIENT}.generic`, method: argument(0, "method"), url: urlAt(1), application });
  const details = (call: Call) => {
    const status = call.argument(3, "target_status_code");
    return status.kind === "literal" && status.value === 404 ? { expectsFailure: true as const } : {};
  };
  const fetching = { call: [], method: constant("GET"), url: urlAt(1, "expected_url"), application, details };
  deriveRequests(project, fetching, fetchingAssertions(project));
}
