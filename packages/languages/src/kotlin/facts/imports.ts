import { formatKey, parseKey } from "@codereach/model";
import { childOf, childrenOf } from "../../linker/syntax.js";
import type { NodeReader } from "../../linker/syntax-drafter.js";
import { nameOf } from "../syntax/nodes.js";

/** The key of a qualified name. Its package ends at the first capital, or else before the last `own` names. */
function keyOf(names: readonly string[], own: number): string {
  const capital = names.findIndex((name) => /^\p{Lu}/u.test(name));
  const length = capital < 0 ? names.length - own : capital;
  const segments = names.slice(length).map((name) => ({ name }));
  return formatKey({ ecosystem: "maven", package: names.slice(0, length).join("."), path: "", segments });
}

/** As in Java, facts name a library's declaration by its package alone. Here it may be a top-level function. */
export function stableKey(key: string): string {
  const parsed = key.startsWith("maven:") ? parseKey(key) : undefined;
  const names = parsed?.package.includes(":") && !parsed.path ? parsed.segments.map(({ name }) => name) : [];
  return /^\p{Ll}/u.test(names[0] ?? "") ? keyOf(names, 1) : key;
}

export const readImport: NodeReader = (d, node) => {
  const names = childrenOf(childOf(node, "qualified_identifier")).map(nameOf);
  const isWildcard = d.tree.tokens.slice(node.first, node.last).includes("*");
  const name = isWildcard ? "*" : (childOf(node, "identifier")?.text ?? names.at(-1));
  if (!name || names.length < 2 || names[0] === "java" || names[0] === "kotlin") return;
  d.file.imports ??= [];
  d.file.imports.push([name, keyOf(names, Number(!isWildcard))]);
};
