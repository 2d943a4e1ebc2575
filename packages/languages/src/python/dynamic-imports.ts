import type { Expr } from "../linker/facts.js";
import { childOf, field, type Syntax } from "../linker/syntax.js";
import type { Walk } from "./frames.js";

/** Stands for the computed part of a module's name. Every file that has one is linked again when a module is added. */
export const HOLE = "{}";

/** The string that the module's only assignment to a constant gives it. */
function constantOf({ b }: Walk, name: string): Syntax | undefined {
  const [only, other] = b.tree.root.children
    .map((statement) => childOf(statement, "assignment") ?? statement)
    .filter((node) => node.type === "assignment" && node.children[0]?.text === name);
  const value = other ? undefined : field(only, "right");
  return value?.type === "string" && !childOf(value, "interpolation") ? value : undefined;
}

/** The text of a string, an f-string, a sum, or a `%` or `format` template, with a hole for each computed part. */
function textWithHoles(w: Walk, node: Syntax | undefined): string {
  const [first, second] = node?.children ?? [];
  const text = (part: Syntax | undefined): string => textWithHoles(w, part);
  if (node?.type === "string") return node.children.slice(1, -1).map(text).join("");
  if (node?.type === "string_content") return node.text;
  if (node?.type === "interpolation") return text(first);
  // A name that starts with the package's own is relative.
  if (node?.text === "__package__" || node?.text === "__name__") return "";
  if (node?.type === "identifier" && /^[A-Z_\d]+$/.test(node.text)) return text(constantOf(w, node.text));
  if (node?.type === "binary_operator")
    return w.b.token(first?.last ?? 0) === "%" ? text(first).replaceAll("%s", HOLE) : text(first) + text(second);
  const isFormat = node?.type === "call" && first?.children[1]?.text === "format";
  return isFormat ? text(first.children[0]).replace(/\{\w*\}/g, HOLE) : HOLE;
}

/** The names that a file has for `import_module`. */
export const importersIn = (source: string): Set<string> =>
  new Set(["import_module", ...[...source.matchAll(/\bimport_module as (\w+)/g)].map(([, name = ""]) => name)]);

function importsByName(w: Walk, callee: string): boolean {
  if (w.importers.has(callee)) return w.b.tree.source.includes("importlib");
  return callee === "__import__" || callee === "importorskip";
}

/** Records the import in `importlib.import_module("a.b")` and its like. Gives the module, where the call returns it. */
export function importByName(w: Walk, callee: string, [first, second]: readonly Syntax[]): Expr | undefined {
  if (!first || !importsByName(w, callee)) return undefined;
  const { b } = w;
  let name = textWithHoles(w, first.type === "keyword_argument" ? first.children[1] : first);
  if (name.startsWith(".") && second) {
    const anchor = textWithHoles(w, second.type === "keyword_argument" ? second.children[1] : second);
    const dots = name.search(/[^.]|$/);
    if (anchor) name = [...anchor.split(".").slice(0, dots > 1 ? 1 - dots : undefined), name.slice(dots)].join(".");
  }
  if (!/^[\p{L}\p{N}_.{}]{1,500}$/u.test(name) || !/^[^{]*\.|^[^{]+$/.test(name)) return undefined;
  const at = first.children.find(({ type }) => type === "string_content") ?? first;
  if (name.includes(HOLE)) {
    b.use(b.expr("modules", name, b.expr("unknown", HOLE)), at, "IMPORTS", "lazy");
    return undefined;
  }
  const module = b.use(b.expr("module", name), at, "IMPORTS", "lazy");
  return callee === "__import__" && name.includes(".") ? undefined : module;
}
