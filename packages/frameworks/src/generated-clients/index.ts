import { requestKey, type Term, unique } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CallSite, CodeFile } from "../folding/code.js";
import { writtenNames } from "../folding/names.js";
import { joined } from "../folding/strings.js";
import { textOf, UNKNOWN, withHoles } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { templateHoles } from "../javascript/clients.js";

// A generator copies its runtime into the project, so no package names these calls. The file's header does.
const HEADER = /@hey-api\/openapi-ts|openapi-typescript-codegen|OpenAPI Generator|swagger code generator/i;
const HEADER_LENGTH = 4000;
const SENDERS = [...HTTP_METHODS, "request", "__request", "URL"];

/** An entry as it is written. Folding would lose it to the `...options` that follows, which never holds a URL. */
const entryOf = (record: Term | undefined, name: string): Term | undefined =>
  record?.kind === "record"
    ? record.entries.find(({ key }) => key.kind === "text" && key.value === name)?.value
    : undefined;

/** The path before its parameters are filled in by `replace`. */
function templateOf(term: Term | undefined, file: CodeFile): Term | undefined {
  const callee = term?.kind === "result" ? file.facts.calls[term.call]?.callee : undefined;
  if (callee?.kind === "member" && callee.name === "replace") return templateOf(callee.of, file);
  return term?.kind === "text" || term?.kind === "concat" ? term : undefined;
}

function operationAt({ file, fact }: CallSite): { path: Term; method: Term | string } | undefined {
  const [name = ""] = writtenNames(fact.callee, file.facts);
  const options = fact.args.at(name === "__request" || fact.args[0]?.kind !== "record" ? -1 : 0);
  // The client for axios builds a URL in one function, which returns the method among its options.
  const isBuilder = name === "URL";
  const path = templateOf(isBuilder ? fact.args[0] : (entryOf(options, "url") ?? entryOf(options, "path")), file);
  const returned = file.around(fact.within)[0]?.fact.returns[0];
  const written = entryOf(isBuilder ? entryOf(returned, "options") : options, "method");
  const method = written ?? HTTP_METHODS.find((it) => it === name);
  return path && method ? { path, method } : undefined;
}

async function derive({ program, read, findings }: Project): Promise<void> {
  const operations = unique(SENDERS.flatMap((name) => program.code.sitesNamed(name))).flatMap((site) => {
    const operation = operationAt(site);
    return operation ? [{ site, ...operation }] : [];
  });
  const texts = await read(unique(operations.map(({ site }) => site.file.path)));
  for (const { site, path, method } of operations) {
    if (!HEADER.test(texts.get(site.file.path)?.slice(0, HEADER_LENGTH) ?? "")) continue;
    const { folder, scope } = program;
    const call = new Call(folder, site, scope);
    const url = joined([UNKNOWN, templateHoles(() => folder.fold(path, site.file, scope))(call)]);
    const verb = typeof method === "string" ? method : textOf(folder.fold(method, site.file, scope));
    findings.key(requestKey({ method: verb?.toUpperCase() ?? null, url: withHoles(url) }, call.place));
  }
}

export const generatedClients: Framework = { packages: [], derive };
