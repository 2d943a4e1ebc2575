import { Call, type Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import type { Program } from "../folding/program.js";
import {
  isNothing,
  makerOf,
  mapOptions,
  NOTHING,
  partsOf,
  text,
  textOf,
  UNKNOWN,
  type Value,
} from "../folding/values.js";
import type { Project } from "../framework.js";
import { deriveRequests, onBase } from "../http/requests.js";
import { HTTP_METHODS } from "../http/routing.js";
import { constantName } from "../jvm/chains.js";
import { callsInside } from "../jvm/nesting.js";
import { withVariablesOpen } from "../jvm/uri-templates.js";
import { argument } from "../readers.js";
import { resourcePath } from "./paths.js";

const SENDS = [...HTTP_METHODS, "request"];
const PREPARES = SENDS.map((name) => `prepare${name.charAt(0).toUpperCase()}${name.slice(1)}`);
const FORMS = ["submitForm", "submitFormWithBinaryData"];

const writtenName = ({
  site: {
    fact: { callee },
  },
  name,
}: Call): string => (callee.kind === "member" ? callee.name : name);

const methodOf: Reader = (call) => {
  const name = writtenName(call)
    .replace(/^prepare/, "")
    .toLowerCase();
  // The block of `request` sets its method, and a form may be sent in the query.
  if (name === "request") return call.argument(-1).kind === "function" ? UNKNOWN : text("GET");
  return name.startsWith("submitform") ? (call.keywords.has("encodeInQuery") ? UNKNOWN : text("POST")) : text(name);
};

/** The URL that a block sets with `url("…")`. */
const urlIn = (call: Call): Value | undefined =>
  callsInside(call, "url")
    .map((it) => it.argument(0, "urlString"))
    .find(({ kind }) => kind !== "function");

function urlOf(program: Program, call: Call): Value {
  const given = call.keywords.get("url") ?? call.argument(0, "urlString");
  const resource = resourcePath(program, given);
  if (resource) return withVariablesOpen(resource);
  return given.kind === "function" || isNothing(given) ? (urlIn(call) ?? UNKNOWN) : given;
}

/** A path that starts with a slash replaces that of the client's `defaultRequest`. Any other replaces its last segment. */
function resolved(base: Value, url: Value): Value {
  return mapOptions(url, (option) => {
    const [start] = partsOf(option);
    const whole = textOf(base);
    if (whole === undefined) return onBase(base, option);
    const [, origin = "", path = ""] = /^(\w+:\/\/[^/]*)?(.*)$/s.exec(whole) ?? [];
    const isAbsolute = typeof start === "string" && start.startsWith("/");
    return onBase(text(origin + (isAbsolute ? "" : path.replace(/[^/]*$/, ""))), option);
  });
}

function baseOf(client: Value): Value {
  return mapOptions(client, (option) => {
    const maker = makerOf(option);
    return (maker && urlIn(maker)) ?? NOTHING;
  });
}

export function deriveClients(project: Project, handlers: readonly Call[]): void {
  const { program, paths } = project;
  const served = new Set(handlers.map(({ site }) => site));
  const all = [...SENDS, ...PREPARES, ...FORMS].flatMap((name) => program.code.sitesNamed(name));
  const imported = members("client", SENDS);
  const sends: Call[] = [];
  const tests: Call[] = [];
  for (const site of all.filter((it) => !served.has(it) && !it.annotates)) {
    const call = new Call(program.folder, site, program.scope);
    const { callee } = site.fact;
    if (callee.kind === "symbol") continue;
    const { receiver } = call;
    const wildcards = site.file.facts.wildcards ?? [];
    const hasImport =
      program.is(call.callee, imported) ||
      program.folder.library.nameAmong(
        wildcards.filter((key) => key.includes("ktor.client.")),
        writtenName(call),
      ) !== undefined;
    const isClient = program.is(receiver, "HttpClient");
    // A test application's `client` is a member of an implicit receiver, so nothing declares it.
    const written = callee.kind === "member" ? callee.of : undefined;
    const maker = written?.kind === "result" ? site.file.facts.calls[written.call]?.callee : written;
    const isSupplied = maker?.kind === "unknown" && /^(client|createClient)$/.test(maker.name ?? "");
    if (!isClient && !(hasImport && (isSupplied || !written))) continue;
    const isTest = paths.get(site.file.path) === "TEST" && !makerOf(receiver);
    (isTest ? tests : sends).push(call);
  }
  const url: Reader = (call) => resolved(baseOf(call.receiver), urlOf(program, call));
  deriveRequests(project, { call: [], method: methodOf, url }, sends);
  deriveRequests(project, { call: [], method: methodOf, url, application: () => UNKNOWN }, tests);
  const verb: Reader = (call) => constantName(call.argument(0, "method"));
  deriveRequests(project, { call: "handleRequest", method: verb, url: argument(1, "uri"), application: () => UNKNOWN });
}
