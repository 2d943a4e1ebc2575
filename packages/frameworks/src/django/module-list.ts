import { nameOfId, type SymbolId, type Term } from "@codereach/model";
import type { CodeFile } from "../folding/code.js";
import type { Program } from "../folding/program.js";
import { Scope } from "../folding/scope.js";
import { itemsOf, type Value } from "../folding/values.js";

const isVariable = (term: Term, id: SymbolId): boolean => term.kind === "symbol" && term.id === id;

function mentions(term: Term, id: SymbolId, file: CodeFile): boolean {
  const any = (terms: readonly Term[]): boolean => terms.some((inner) => mentions(inner, id, file));
  if (term.kind === "result") return any(file.calls[term.call]?.fact.args ?? []);
  if (term.kind === "concat") return any(term.parts);
  if (term.kind === "list") return any(term.items);
  return term.kind === "spread" ? any([term.of]) : isVariable(term, id);
}

/**
 * The items of a module's list once its statements have run. Folding alone gives every value that a variable ever has,
 * which is wrong for `urls = [path("app/", include(urls))]`, so each statement is read with the list as it was before.
 */
export function finalList({ code, folder }: Program, id: SymbolId): Value {
  const declared = code.variable(id);
  if (!declared) return { kind: "list", items: [] };
  const { file, fact } = declared;
  const assignments = (file.assignmentsByName.get(nameOfId(id)) ?? [])
    .filter(({ target }) => isVariable(target, id))
    .map(({ at, value }) => ({ line: at.line, term: value, method: "" }));
  const calls = ["append", "extend", "insert"].flatMap((method) =>
    (file.sitesByName.get(method) ?? [])
      .filter(({ fact: { callee } }) => callee.kind === "member" && isVariable(callee.of, id))
      .map(({ fact: { at, args } }) => ({ line: at.line, term: args.at(-1), method })),
  );
  const steps = [{ line: 0, term: fact.value, method: "" }, ...assignments, ...calls].sort((a, b) => a.line - b.line);
  let items: Value[] = [];
  for (const { term, method } of steps) {
    if (!term) continue;
    const scope = new Scope();
    scope.known.set(id, { kind: "list", items });
    const given = itemsOf(folder.fold(term, file, scope));
    // An assignment that ignores the old list is mostly another branch of a condition, so both are kept.
    if (method === "" && mentions(term, id, file)) items = given;
    else items = method === "insert" ? [...given, ...items] : [...items, ...given];
  }
  return { kind: "list", items };
}
