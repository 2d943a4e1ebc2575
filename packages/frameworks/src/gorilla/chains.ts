import { append } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CallSite, CodeFile } from "../folding/code.js";

/** The methods that start a route or say more about one, in any order. */
export const BUILDERS = [
  ...[
    "Handle",
    "HandleFunc",
    "Handler",
    "HandlerFunc",
    "Path",
    "PathPrefix",
    "Methods",
    "Name",
    "NewRoute",
    "Subrouter",
  ],
  ...["Host", "Schemes", "Headers", "HeadersRegexp", "Queries", "MatcherFunc", "BuildVarsFunc"],
];

const nameOf = ({ fact: { callee } }: CallSite): string => (callee.kind === "member" ? callee.name : "");

function startOf(site: CallSite): CallSite {
  const { callee } = site.fact;
  const inner = callee.kind === "member" && callee.of.kind === "result" ? site.file.calls[callee.of.call] : undefined;
  const continues = inner && BUILDERS.includes(nameOf(inner)) && nameOf(inner) !== "Subrouter";
  return continues ? startOf(inner) : site;
}

const chainsByFile = new WeakMap<CodeFile, Map<CallSite, CallSite[]>>();

function chainsIn(file: CodeFile): Map<CallSite, CallSite[]> {
  let chains = chainsByFile.get(file);
  if (!chains) {
    chains = new Map();
    for (const site of file.calls) if (BUILDERS.includes(nameOf(site))) append(chains, startOf(site), site);
    chainsByFile.set(file, chains);
  }
  return chains;
}

/** Every call that builds the same route as this one, the first of which is made on the router. */
export function chainOf(call: Call): Call[] {
  const sites = chainsIn(call.site.file).get(startOf(call.site)) ?? [call.site];
  return sites.map((site) => new Call(call.folder, site, call.scope));
}
