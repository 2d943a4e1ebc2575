import type { FileFacts, SymbolRow } from "@codereach/model";
import { Places } from "../facts/places.js";
import { resolveDraft } from "../facts/resolve.js";
import type { Found, Lookup } from "../facts/terms.js";
import { addressOf } from "./addresses.js";
import { type Expr, isType, type Unit } from "./facts.js";
import type { Linker } from "./linker.js";
import { isDecl, type Meaning, type Target } from "./values.js";

/** What a name stands for: the class rather than its constructor, and a module's file or package. */
function namedBy({ value, targets, referenced }: Meaning): Target | undefined {
  const [first] = targets ?? [];
  if (first && !(isDecl(first) && first.kind === "CONSTRUCTOR")) return first;
  const type = first ? referenced?.find((target) => isDecl(target) && isType(target)) : referenced?.[0];
  return type ?? first ?? (value.kind === "module" ? (value.rest ?? value.units[0]?.file) : undefined);
}

/** Resolves a file's draft by the uses that the extractor found at the same places. */
export function frameworkFacts<Index>(
  linker: Linker<Index>,
  unit: Unit,
  symbols: readonly SymbolRow[],
  uses: readonly Expr[],
): FileFacts | undefined {
  function find(expr: Expr): Found | undefined {
    const target = namedBy(linker.meaning(expr));
    const address = target && addressOf(linker, target);
    if (!address) return undefined;
    if (address.resolution === "external") return { key: address.to };
    const isMember = isDecl(target) && (target.kind === "FIELD" || target.kind === "METHOD");
    return { id: address.to, needsObject: isMember && !target.modifiers.includes("static") };
  }

  const draft = unit.draft();
  if (!draft) return undefined;
  const places = new Places(draft.lineLengths, symbols);
  const byOffset = new Map<number, Expr>();
  for (const expr of uses) {
    const { use } = expr;
    if (use && use.form !== "implicit") byOffset.set(places.offsetOf(use.line, use.column), expr);
  }
  const lookup: Lookup = (offset) => {
    const expr = byOffset.get(offset);
    return expr && find(expr);
  };
  const wildcards = linker.rules.wildcardsOf?.(linker, unit) ?? [];
  if (wildcards.length > 0) draft.imports = wildcards.map((key) => ["*", key]);
  return resolveDraft(draft, places, lookup, linker.rules.idioms ?? { calls: {} });
}
