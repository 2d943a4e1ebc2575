import { type HttpRequest, requestKey } from "@codereach/model";
import { Call, type Reader } from "../folding/call.js";
import { isNamed } from "../folding/callers.js";
import type { CallSite } from "../folding/code.js";
import { members } from "../folding/names.js";
import {
  either,
  identityOf,
  itemsOf,
  makerOf,
  openIn,
  optionsOf,
  partsOf,
  textOf,
  UNKNOWN,
  type Value,
  withHoles,
} from "../folding/values.js";
import type { Project } from "../framework.js";
import { deriveRequests } from "../http/requests.js";
import { argument, constant } from "../readers.js";
import { isRouter, servedBy } from "./handlers.js";
import { withMethods } from "./methods.js";
import { inHttp, inHttptest } from "./modules.js";

const MAKES_REQUEST = ["NewRequest", "NewRequestWithContext"];
const ANY_REQUEST = [...MAKES_REQUEST.map(inHttp), ...MAKES_REQUEST.map(inHttptest)];
const SHORTHANDS = { Get: "GET", Head: "HEAD", Post: "POST", PostForm: "POST" };

// With or without a context, the method and the URL stand before the body.
const method = withMethods(argument(-3));
const url = argument(-2);

type Client = Pick<HttpRequest, "isTestClient" | "application">;

/** Null when the handler is a plain function, which answers whatever the path is. */
function clientOf(call: Call, given: Value): Client | null {
  const [served] = servedBy(call, given);
  const handler = served?.handler ?? UNKNOWN;
  if (isRouter(call, handler)) return { isTestClient: true, application: makerOf(handler) && identityOf(handler) };
  return handler.kind === "function" && !handler.self ? null : { isTestClient: true };
}

/** Adds the requests that are handed to a router in the same process, and returns the calls that made them. */
function deriveServed({ program, findings }: Project): Set<CallSite> {
  const served = new Set<CallSite>();
  const makersOf = (call: Call): Call[] =>
    itemsOf(call.argument(1))
      .flatMap((request) => makerOf(request) ?? [])
      .filter(({ callee }) => isNamed(callee, ANY_REQUEST));
  const ofRequest =
    (read: Reader): Reader =>
    (call) =>
      either(makersOf(call).map(read));
  // Any type with this method is a handler, so no package's name tells it.
  for (const site of program.code.sitesNamed("ServeHTTP")) {
    const found = new Call(program.folder, site, program.scope);
    const wrapped = [argument(1), ofRequest(url), ofRequest(method)];
    for (const call of program.trace(found, wrapped, [({ receiver }) => receiver])) {
      const client = clientOf(call, call.receiver);
      for (const maker of makersOf(call)) {
        served.add(maker.site);
        const { place } = maker.site.fact.owner === call.outer.fact.owner ? maker : call;
        for (const target of client ? optionsOf(url(maker)) : [])
          for (const verb of optionsOf(method(maker))) {
            const name = textOf(verb) === "" ? "GET" : (textOf(verb)?.toUpperCase() ?? null);
            findings.key(requestKey({ method: name, url: withHoles(target), ...client }, place));
          }
      }
    }
  }
  return served;
}

/** The handler of the test server whose address a URL starts with. */
function testServerOf(address: Value): Value | undefined {
  const [first] = partsOf(address);
  const source = typeof first === "object" ? first.source : undefined;
  const isServer = source?.kind === "outside" && source.name === inHttptest("Server.URL");
  return isServer && source.of
    ? (makerOf(source.of)?.argument(0) ?? { kind: "unknown", open: openIn(source) })
    : undefined;
}

export function deriveClients(project: Project): void {
  const served = deriveServed(project);
  const detailsOf = (read: Reader) => (call: Call) => {
    if (served.has(call.site)) return null;
    if (project.paths.get(call.outer.file.path) !== "TEST") return {};
    const server = testServerOf(read(call));
    if (server) return clientOf(call, server);
    // A request without a host cannot be sent, so the test hands it straight to a function.
    const [start] = partsOf(read(call));
    return typeof start === "string" && start.startsWith("/") ? null : {};
  };
  deriveRequests(project, { call: MAKES_REQUEST.map(inHttp), method, url, details: detailsOf(url) });
  for (const [name, verb] of Object.entries(SHORTHANDS)) {
    const call = members(["", "Client"], name).map(inHttp);
    deriveRequests(project, { call, method: constant(verb), url: argument(0), details: detailsOf(argument(0)) });
  }
}
