import type { RoutePath } from "@codereach/model";
import { Call, type Reader } from "../folding/call.js";
import { members, nameOfSymbol } from "../folding/names.js";
import { isNothing, NOTHING, textOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { deriveRequests } from "../http/requests.js";
import { HTTP_METHODS } from "../http/routing.js";
import { argument, calledName } from "../readers.js";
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
  return type && folder.code.classesExtending(nameOfSymbol(type)).length > 0 ? { kind: "unknown", open: method } : url;
}

export function deriveTestRequests(project: Project, named: ReadonlyMap<string, RoutePath[]>): void {
  const urlAt =
    (index: number): Reader =>
    (call) =>
      orFromSubclass(call, withReversed(call.argument(index, "path"), named));
  const application: Reader = () => NOTHING;
  const rule = { call: members(CLIENT, HTTP_METHODS), method: calledName, url: urlAt(0), application };
  deriveRequests(project, rule);
  deriveRequests(project, rule, callsOnGivenClients(project));
  deriveRequests(project, { call: `${CLIENT}.generic`, method: argument(0, "method"), url: urlAt(1), application });
}
