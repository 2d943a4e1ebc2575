import { numbered } from "@codereach/model";
import type { HierarchyFragment, OutlineFragment, SourceFragment, UnusedFragment } from "@codereach/operations";
import { exactName, oneLine, renderPlace, renderSymbol, renderTotal, withCaveats } from "./lines.js";
import type { Shown, ShownLookup } from "./shown.js";
import { PLAIN, type Style } from "./style.js";

/** Why a text means no one symbol, and what it could mean. Each id can be given as the target. */
export function renderCandidates(answer: Omit<ShownLookup, "target">, style: Style = PLAIN): string {
  const reason = answer.caveats.find(({ code }) => code === "AMBIGUOUS_SYMBOL" || code === "UNKNOWN_SYMBOL");
  const lead = reason?.code === "UNKNOWN_SYMBOL" && answer.candidates.length > 0 ? " Did you mean:" : "";
  const lines = answer.candidates.flatMap(({ id, kind, startLine, signature }) => {
    if (kind === "FILE") return `  ${style.name(id)}`;
    return [
      `  ${style.name(id)}`,
      `    ${style.faint(`line ${startLine}`)}  ${oneLine(signature || kind.toLowerCase(), 110)}`,
    ];
  });
  const caveats = answer.caveats.filter((caveat) => caveat !== reason);
  return withCaveats([style.warning(`${reason?.message ?? ""}${lead}`), ...lines], { caveats }, style);
}

export type ShownSource = Shown<SourceFragment>;

export function renderSource(answer: ShownSource, style: Style = PLAIN): string {
  const { target } = answer;
  if (!target) return renderCandidates(answer, style);
  const { source } = target;
  const lines = [
    renderSymbol(target, target.repo, style),
    style.faint(target.id),
    ...(source ? ["", numbered(source)] : []),
  ];
  if (source && source.endLine < target.endLine) {
    lines.push(style.faint(`Lines ${source.endLine + 1} to ${target.endLine} are not shown. Read the file for them.`));
  }
  return withCaveats(lines, answer, style);
}

export type ShownOutline = Shown<OutlineFragment>;

export function renderOutline(answer: ShownOutline, style: Style = PLAIN): string {
  const { target, entries } = answer;
  if (!target) return renderCandidates(answer, style);
  const lines = entries.nodes.map(({ depth, symbol }) => {
    const { kind, name, signature, startLine, endLine } = symbol;
    const range = startLine === endLine ? `${startLine}` : `${startLine}-${endLine}`;
    const head = kind === "TEST" || !signature.includes(name) ? `${kind.toLowerCase()} ${name}` : signature;
    const elsewhere = symbol.path === target.path ? "" : `  ${style.path(symbol.path)}`;
    return `${"  ".repeat(depth - 1)}${style.faint(range)} ${oneLine(head)}${elsewhere}`;
  });
  return withCaveats(
    [`${renderSymbol(target, target.repo, style)}: ${renderTotal(entries, "symbol")}`, ...lines],
    answer,
    style,
  );
}

export type ShownHierarchy = Shown<HierarchyFragment>;

export function renderHierarchy(
  answer: ShownHierarchy,
  noun: "supertype" | "subtype" | "implementation",
  style: Style = PLAIN,
): string {
  const { target, relatives } = answer;
  if (!target) return renderCandidates(answer, style);
  const lines = relatives.nodes.map(({ symbol, name, depth, via }) => {
    const what = symbol
      ? renderSymbol(symbol, target.repo, style)
      : `${style.name(name)}  ${style.faint("not indexed")}`;
    return `  ${what}${depth > 1 ? style.faint(`  via ${via.qualifiedName}`) : ""}`;
  });
  const head = `${renderSymbol(target, target.repo, style)}: ${renderTotal(relatives, noun)}`;
  return withCaveats([head, ...lines], answer, style);
}

export type ShownUnused = Shown<UnusedFragment>;

export function renderUnused(answer: ShownUnused, style: Style = PLAIN): string {
  const [only, other] = answer.describes ?? [];
  const home = only && !other ? only.repo : "";
  const lines = answer.symbols.nodes.map(
    (symbol) =>
      `  ${renderPlace(symbol, symbol.startLine, home, style)}  ${symbol.kind.toLowerCase()} ${style.name(exactName(symbol))}`,
  );
  return withCaveats([`${renderTotal(answer.symbols, "symbol")} that nothing uses`, ...lines], answer, style);
}
