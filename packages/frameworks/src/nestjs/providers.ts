import { append, childId, namedKey, type SymbolId, type Term } from "@codereach/model";
import type { CodeFile } from "../folding/code.js";
import { itemsOf, textOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { deriveHooks, membersOf } from "../javascript/classes.js";
import { optionOf } from "../javascript/options.js";
import { classesOf } from "../typing/classes.js";
import { useHooks, useUnnamed } from "../typing/uses.js";
import { inCall, type Written } from "../typing/written.js";

const providerKey = namedKey("provider", { scope: "repository", joins: "all" });

const LIFECYCLE = "onModule(?:Init|Destroy)|onApplication(?:Bootstrap|Shutdown)|beforeApplicationShutdown";
const ROLES = "canActivate|intercept|transform|catch|use|configure";
const HOOKS = new RegExp(`^(?:${LIFECYCLE}|create\\w+Options|handle(?:Connection|Disconnect)|afterInit)$`);
const INTERFACES =
  /^npm:@nestjs\/\w+:#(?:On[A-Z]\w+|BeforeApplicationShutdown|CanActivate|Nest(?:Interceptor|Middleware|Module)|PipeTransform|ExceptionFilter)$/;
const MAX_NESTING = 6;

/** The objects that are written out in a term, at any depth. */
function recordsIn(term: Term, depth = 0): Term[] {
  const below = (terms: readonly Term[]): Term[] =>
    depth < MAX_NESTING ? terms.flatMap((it) => recordsIn(it, depth + 1)) : [];
  if (term.kind === "record") return [term, ...below(term.entries.map(({ value }) => value))];
  if (term.kind === "spread") return below([term.of]);
  return below(term.kind === "list" ? term.items : term.kind === "either" ? term.options : []);
}

/** Each `{ provide }` of a file: in a module's decorator, in a constant, or in what a dynamic module returns. */
function providersIn(file: CodeFile): Written[] {
  const { variables, functions } = file.facts;
  const terms: Written[] = [
    ...[...file.annotationsById.values()].flat().flatMap((site) => site.fact.args.map((term) => inCall(site, term))),
    ...variables.flatMap(({ id, value }) => (value ? { term: value, file, owner: id } : [])),
    ...functions.flatMap(({ owner, returns }) => returns.map((term) => ({ term, file, owner }))),
  ];
  return terms.flatMap((written) => recordsIn(written.term).map((term) => ({ ...written, term })));
}

/** A token is a string, or else the class or the constant that it names. */
function tokenOf({ program }: Project, { term, file }: Pick<Written, "term" | "file">): string | undefined {
  return textOf(program.folder.fold(term, file, program.scope)) ?? (term.kind === "symbol" ? term.id : undefined);
}

/** The classes that stand behind each token. */
function deriveTokens(project: Project): Map<string, SymbolId[]> {
  const { program, findings, paths } = project;
  const supplied = new Map<string, SymbolId[]>();
  const files = classesOf(project).files.filter(({ path }) => paths.get(path) !== "TEST");
  for (const provider of files.flatMap(providersIn)) {
    const given = optionOf(program.code, provider, "provide");
    const token = given && tokenOf(project, given);
    const key =
      provider.term.kind === "record" ? provider.term.entries.find((it) => it.key.kind === "text")?.key : null;
    if (!token || key?.kind !== "text") continue;
    if (!program.code.class(token)) findings.key(providerKey("serve", token, { from: provider.owner, site: key.at }));
    for (const name of ["useClass", "useExisting", "useFactory", "useValue"]) {
      const { term, file } = optionOf(program.code, provider, name) ?? {};
      const inline = term?.kind === "symbol" ? program.code.function(term.id) : undefined;
      const made = inline ?? (term?.kind === "function" ? file?.functions[term.index] : undefined);
      for (const it of made?.fact.returns ?? (term ? [term] : []))
        for (const value of itemsOf(program.folder.fold(it, made?.file ?? provider.file, program.scope)))
          if (value.kind === "class" || value.kind === "instance")
            append(supplied, token, value.kind === "class" ? value.id : value.class);
    }
  }
  return supplied;
}

/** Links what is injected to the class that a provider puts there, which need not declare the token's type. */
export function deriveProviders(project: Project): void {
  const { program, findings } = project;
  const classes = classesOf(project);
  const supplied = deriveTokens(project);
  const tokenOfField = new Map<SymbolId, string>();
  const seen = new Set<string>();
  for (const { site, place } of program.annotations("Inject")) {
    const [term] = site.fact.args;
    const token = term && tokenOf(project, { term, file: site.file });
    if (token && site.annotates?.kind === "variable") tokenOfField.set(site.annotates.id, token);
    // A parameter that declares a field has its decorator twice.
    const where = JSON.stringify([site.file.path, place.site]);
    if (token && !program.code.class(token) && !seen.has(where)) findings.key(providerKey("use", token, place));
    seen.add(where);
  }
  for (const [token, ids] of supplied)
    for (const id of ids.filter((it) => !classes.lineage(it).classes.includes(token)))
      for (const [name, member] of membersOf(project, id))
        for (const { fact } of program.code.sitesNamed(name)) {
          const { callee } = fact;
          const of = callee.kind === "symbol" || callee.kind === "member" ? callee.of : undefined;
          const injected = of?.kind === "symbol" ? tokenOfField.get(of.id) : undefined;
          const isOfToken = callee.kind === "symbol" && callee.id === childId(token, { name });
          if (injected === token || isOfToken) useUnnamed(project, { from: fact.owner, site: fact.at }, member);
        }
  for (const { site } of program.annotations(["Injectable", "Controller", "Module", "Catch"])) {
    const id = site.fact.owner;
    deriveHooks(project, id, HOOKS, INTERFACES);
    if (classes.extends(id, INTERFACES)) useHooks(project, id, new RegExp(`^(?:${ROLES})$`));
    // The base of a strategy is made by a call, so it has no name.
    if (site.file.sitesByName.has("PassportStrategy")) useHooks(project, id, /^validate$/);
  }
}
