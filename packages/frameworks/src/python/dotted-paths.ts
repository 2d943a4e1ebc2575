import { type Arguments, append, cached, folderOf, pathOfId, type SymbolId, type Term } from "@codereach/model";
import type { CodeFile } from "../folding/code.js";
import type { Project } from "../framework.js";
import { perProject } from "../typing/memo.js";
import { missWord, useUnnamed, useWord } from "../typing/uses.js";
import { partOf, type Word } from "../typing/written.js";

const DOTTED = /^[A-Za-z_]\w*(?:\.\w+)*[.:][A-Za-z_]\w*(?:\.\w+)*$/;
const MAX_IMPORTS = 4;

/** The files of each module name. A folder without `__init__.py` may be a package or a root, so both names count. */
const modulesOf = perProject(({ paths }) => {
  const modules = new Map<string, string[]>();
  for (const path of paths.keys()) {
    const parts = path.endsWith(".py") ? path.replace(/(?:\/__init__)?\.py$/, "").split("/") : [];
    for (const start of parts.keys()) {
      if (start === 0 || !paths.has(`${parts.slice(0, start).join("/")}/__init__.py`))
        append(modules, parts.slice(start).join("."), path);
    }
  }
  return modules;
});

/** Of several modules with one name, a string means the one that shares the most folders with it. */
function moduleNamed(project: Project, name: string, near: string): string | undefined {
  const folders = near.split("/");
  const shared = (path: string): number => path.split("/").findIndex((part, index) => part !== folders[index]);
  const [first, second] = (modulesOf(project).get(name) ?? []).toSorted((a, b) => shared(b) - shared(a));
  return first && (!second || shared(first) !== shared(second)) ? first : undefined;
}

/** What a module has under a name: a symbol, nothing, or something that cannot be told, such as a name from outside. */
async function globalOf(
  project: Project,
  path: string,
  name: string,
  depth = 0,
): Promise<SymbolId | "none" | "unknown"> {
  const own = project.program.code.memberOf(project.findings.file(path), name);
  if (own) return own;
  const text = (await project.read([path])).get(path) ?? "";
  const imports = [...text.matchAll(/^[ \t]*from +(\.*)([\w.]*) +import +(\([^)]*\)|.*)/gm)];
  const clause = new RegExp(`(?:^|[(,\\n])\\s*(?:${name}|\\*)\\s*(?:$|[),#])`);
  for (const [, dots = "", module = "", names = ""] of depth < MAX_IMPORTS ? imports : []) {
    if (!clause.test(names)) continue;
    const base = [...dots].reduce(folderOf, path);
    const stem = [base, ...module.split(".")].filter(Boolean).join("/");
    const source = dots
      ? [`${stem}.py`, `${stem}/__init__.py`].find((it) => project.paths.has(it))
      : moduleNamed(project, module, path);
    const found = source ? await globalOf(project, source, name, depth + 1) : "unknown";
    if (found !== "none") return found;
  }
  // Tests also patch the built-in names, and whatever an import or a module's own code binds.
  const isBound = new RegExp(
    `\\b(?:import|as)\\b[^\\n]*\\b${name}\\b|\\bas ${name}\\b|\\b${name}\\(|__getattr__|globals\\(\\)`,
  ).test(text);
  return isBound || !project.program.code.file(path) ? "unknown" : "none";
}

/** Tests patch the same few names many times. */
const globalsOf = perProject(() => new Map<string, ReturnType<typeof globalOf>>());

/** Links a string such as `shop.mail.Backend` or `shop.cli:main` to what it names, and returns that. */
export async function useDottedPath(project: Project, word: Word, mustExist = true): Promise<SymbolId | undefined> {
  if (!DOTTED.test(word.text)) return undefined;
  const parts = [...word.text.matchAll(/\w+/g)].map(({ 0: text, index }) => partOf(word, index, text));
  const most = word.text.includes(":") ? (word.text.split(":")[0] ?? "").split(".").length : parts.length;
  for (let count = most; count > 0; count--) {
    const name = parts
      .slice(0, count)
      .map(({ text }) => text)
      .join(".");
    const path = moduleNamed(project, name, pathOfId(word.from));
    if (!path) continue;
    const [first, ...members] = parts.slice(count);
    if (!first) return undefined;
    const found = await cached(globalsOf(project), `${first.text} ${path}`, () => globalOf(project, path, first.text));
    // `shop.Order` and `auth.login` may well be the name of a model or a route, which needs no such member.
    if (found === "none" && mustExist && (count > 1 || word.text.includes(":"))) missWord(project, first);
    if (found === "none" || found === "unknown") return undefined;
    useWord(project, first, found);
    let id = found;
    for (const member of members) {
      const { code } = project.program;
      const owners = code.class(id) ? project.program.lineage(id).classes : [];
      const inner = owners.map((owner) => code.memberOf(owner, member.text)).find(Boolean);
      if (!inner) return undefined;
      useWord(project, member, inner);
      id = inner;
    }
    return id;
  }
  return undefined;
}

/** The texts in a term that have the form of a dotted path. */
function* pathsIn(term: Term | undefined): Generator<Extract<Term, { kind: "text" }>> {
  if (term?.kind === "text" && DOTTED.test(term.value)) yield term;
  else if (term?.kind === "environment") yield* pathsIn(term.fallback);
  else if (term?.kind === "list") for (const item of term.items) yield* pathsIn(item);
  else if (term?.kind === "either") for (const option of term.options) yield* pathsIn(option);
  else if (term?.kind === "record") for (const { value } of term.entries) yield* pathsIn(value);
  else if (term?.kind === "concat") for (const part of term.parts) if (part.kind !== "text") yield* pathsIn(part);
}

/** Links every dotted path that a file writes, and returns each with its target. */
export async function useDottedPathsIn(project: Project, { facts }: CodeFile): Promise<[Word, SymbolId][]> {
  const written: [word: Word, mustExist: boolean][] = [];
  const add = (from: SymbolId, term: Term | undefined, mustExist = true): void => {
    for (const { value: text, at: site } of pathsIn(term)) written.push([{ from, site, text }, mustExist]);
  };
  const addPassed = (from: SymbolId, { args, named }: Arguments): void => {
    // `patch(…, create=True)` and `monkeypatch.setattr(…, raising=False)` take a name that does not exist.
    const mustExist = !(named?.create || named?.raising);
    for (const term of named ? [...args, ...Object.values(named)] : args) add(from, term, mustExist);
  };
  for (const { id, value } of facts.variables) add(id, value);
  for (const { owner, value } of facts.assignments) add(owner, value);
  for (const call of facts.calls) addPassed(call.owner, call);
  for (const { owner, returns } of facts.functions) for (const term of returns) add(owner, term);
  for (const { owner, annotations = [] } of facts.functions) for (const it of annotations) addPassed(owner, it);
  for (const { id, annotations = [] } of facts.classes) for (const it of annotations) addPassed(id, it);
  const found: [Word, SymbolId][] = [];
  for (const [word, mustExist] of written) {
    const id = await useDottedPath(project, word, mustExist);
    if (id) found.push([word, id]);
  }
  return found;
}

/** Whoever loads a class by its name calls its methods by theirs. */
export function useLoadedClass(project: Project, word: Word, id: SymbolId): void {
  const { program } = project;
  for (const owner of program.code.class(id) ? program.lineage(id).classes : [])
    for (const { fact } of program.code.methodsOf(owner))
      if (fact.id && !/\._[^_.]\w*$/.test(fact.id)) useUnnamed(project, word, fact.id);
}
