import { formatKey, parseKey } from "@codereach/model";
import type { NodeReader } from "../../linker/syntax-drafter.js";

/** The key of a qualified name, whose package ends where the first capital stands. */
function keyOf(names: readonly string[]): string {
  const capital = names.findIndex((name) => /^\p{Lu}/u.test(name));
  const length = capital < 0 ? names.length : capital;
  const segments = names.slice(length).map((name) => ({ name }));
  return formatKey({ ecosystem: "maven", package: names.slice(0, length).join("."), path: "", segments });
}

/** Which artifact holds a package is a guess, so facts name a library's type by its package alone. */
export function stableKey(key: string): string {
  const parsed = key.startsWith("maven:") ? parseKey(key) : undefined;
  const names = parsed?.package.includes(":") ? parsed.segments.map(({ name }) => name) : [];
  return /^\p{Ll}/u.test(names[0] ?? "") ? keyOf(names) : key;
}

export const readImport: NodeReader = (d, node) => {
  const tokens = d.tree.tokens.slice(node.first + 1, node.last);
  const names = tokens.filter((token) => !["static", ".", ";", "*"].includes(token));
  const name = tokens.includes("*") ? "*" : names.at(-1);
  if (!name || names.length < 2 || names[0] === "java") return;
  d.file.imports ??= [];
  d.file.imports.push([name, keyOf(names)]);
};
