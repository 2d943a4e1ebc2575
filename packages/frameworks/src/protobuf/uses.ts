import {
  grpcKey,
  type KeyPlace,
  messageFieldKey,
  type Position,
  type Span,
  type SymbolId,
  type Term,
} from "@codereach/model";
import type { CodeFile } from "../folding/code.js";
import type { Project } from "../framework.js";
import type { Contracts } from "./catalogue.js";
import { isNoRpc, nameOf, plainMethod, rpcName } from "./generated-names.js";
import { type GeneratedTypes, objectOf } from "./generated-types.js";

const snakeCase = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();

function partsOf(term: Term): readonly Term[] {
  if (term.kind === "concat") return term.parts;
  if (term.kind === "format") return term.args;
  if (term.kind === "list") return term.items;
  if (term.kind === "either") return term.options;
  if (term.kind === "record") return term.entries.map(({ value }) => value);
  return "of" in term && term.of ? [term.of] : [];
}

/** Facts give a member no place, so it is the last `.name` that is written before the end of the span. */
function placeOfMember(lines: readonly string[], name: string, { start, end }: Span, firstLine: number): Position {
  const pattern = new RegExp(`(?<=\\.|^\\s*)${name.replace(/\W/g, "\\$&")}\\b`);
  for (let line = end.line; line >= firstLine; line--) {
    const column = (lines[line - 1] ?? "").search(pattern) + 1;
    if (column > 0) return { line, column };
  }
  return start;
}

/** Adds one file's calls of RPCs, and its reads and writes of the fields of messages. */
export function deriveUses(
  { findings }: Project,
  { services, messages }: Contracts,
  types: GeneratedTypes,
  file: CodeFile,
  text: string,
): void {
  const lines = text.split("\n");
  const useField = (message: string, names: readonly string[], place: KeyPlace): void => {
    const name = names.flatMap((it) => messages.member(message, it)?.name ?? [])[0] ?? snakeCase(names.at(-1) ?? "");
    if (name) findings.key(messageFieldKey("use", `${messages.get(message)?.name ?? message}.${name}`, place));
  };
  const seen = new Set<Term>();
  const visit = (term: Term, from: SymbolId, span: Span, within: number | undefined): void => {
    if (seen.has(term)) return;
    seen.add(term);
    const owner = types.of(term.kind === "record" ? term : objectOf(term), file);
    if (owner?.kind === "message" && term.kind === "record") {
      for (const { key } of term.entries)
        if (key.kind === "text") useField(owner.name, [key.value], { from, site: key.at });
    } else if (owner?.kind === "message") {
      const firstLine = (file.functions[within ?? -1]?.fact.span ?? span).start.line;
      useField(owner.name, [nameOf(term)], { from, site: placeOfMember(lines, nameOf(term), span, firstLine) });
    }
    for (const part of partsOf(term)) visit(part, from, span, within);
  };

  for (const [index, { callee, args, named = {}, owner: from, at, span, within }] of file.facts.calls.entries()) {
    const [name, object] = [nameOf(callee), objectOf(callee)];
    const owner = types.of(object, file);
    if (owner?.kind === "message")
      useField(owner.name, types.fieldsCalled(owner.name, name, file.path), { from, site: at });
    const plain = plainMethod(name, file.path);
    const rpc =
      owner?.kind === "client" ? (services.member(owner.name, name) ?? services.member(owner.name, plain)) : undefined;
    if (owner?.kind === "client" && (rpc || !isNoRpc(name, file.path))) {
      const method = rpc?.name ?? rpcName(plain, file.path);
      findings.key(grpcKey("use", `${services.get(owner.name)?.name ?? owner.name}/${method}`, { from, site: at }));
    }
    const made = Object.keys(named).length > 0 && !owner ? types.of({ kind: "result", call: index }, file) : undefined;
    if (made?.kind === "message" && made.name === name)
      for (const field of Object.keys(named)) useField(name, [field], { from, site: at });
    for (const term of [...(object ? [object] : []), ...args, ...Object.values(named)]) visit(term, from, span, within);
  }
  for (const { target, value, owner, at, within } of file.facts.assignments)
    for (const term of [target, value]) visit(term, owner, { start: at, end: at }, within);
  for (const { fact, index } of file.functions)
    for (const term of fact.returns) visit(term, fact.owner, fact.span, index);
}
