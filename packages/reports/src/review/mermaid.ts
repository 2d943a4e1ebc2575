import { isProven, type Review, subjectOf } from "@codereach/analysis/review/result";
import { counted, type SymbolRow } from "@codereach/model";
import { mermaidText } from "../mermaid.js";
import { clip, labelOf } from "./wording.js";

const MAX_NODES = 14;

/** The nearest dependents outside tests, broken ones first, each with an arrow to what it uses. Empty when there are none. */
export function reachMermaid({ reach, broken, changes }: Review): string {
  const brokenIds = new Set(broken.filter(isProven).map(({ user }) => user.id));
  const changedIds = new Set(changes.map((change) => subjectOf(change).id));
  const own = reach.filter((it) => !it.isTest && isProven(it));
  const nodes = new Map<string, string>();
  const lines: string[] = [];
  const nodeOf = (symbol: SymbolRow): string => {
    const known = nodes.get(symbol.id);
    if (known) return known;
    const name = `n${nodes.size}`;
    const mark = brokenIds.has(symbol.id) ? ":::broken" : changedIds.has(symbol.id) ? ":::changed" : "";
    nodes.set(symbol.id, name);
    return `${name}[${mermaidText(clip(labelOf(symbol), 48))}]${mark}`;
  };
  const uses = [
    ...broken.filter(isProven).map(({ user, cause, certainty }) => ({ user, used: subjectOf(cause), certainty })),
    ...own.map(({ symbol, path: [used], certainty }) => ({ user: symbol, used, certainty })),
  ];
  const drawn = new Set<string>();
  for (const { user, used, certainty } of uses) {
    if (!used || used.id === user.id || drawn.has(`${user.id}\n${used.id}`) || nodes.size >= MAX_NODES) continue;
    if (!nodes.has(used.id) && !changedIds.has(used.id)) continue;
    drawn.add(`${user.id}\n${used.id}`);
    lines.push(`  ${nodeOf(user)} ${certainty === "RESOLVED" ? "-->" : "-.->"} ${nodeOf(used)}`);
  }
  const rest = own.filter(({ symbol }) => !nodes.has(symbol.id)).length;
  if (lines.length === 0) return "";
  return [
    "flowchart RL",
    ...lines,
    ...(rest > 0 ? [`  rest(["${counted(rest, "more dependent")}"])`] : []),
    "  classDef changed stroke:#0969da,stroke-width:3px",
    "  classDef broken stroke:#cf222e,stroke-width:3px",
  ].join("\n");
}
