import { posix } from "node:path";
import { pathIn } from "@codereach/model";
import type { FactsBuilder } from "../linker/builder.js";
import type { Unit } from "../linker/facts.js";
import { childrenOf, field, type Syntax } from "../linker/syntax.js";
import { lastName } from "./expressions.js";
import { pathOf } from "./frames.js";

/** Starts a path that is relative to the file itself, whose place is not known during extraction. */
const FILE = "\u0001";
const MAX_PATH = 1000;
/** These leave a path as it is, as far as a repository can tell. */
const SAME_PATH = /^(?:str|fspath|abspath|realpath|normpath|resolve|absolute|as_posix)$/;
const JOINS = /^(?:join|joinpath|(?:Pure)?(?:Posix)?Path)$/;

type Paths = ReadonlyMap<string, string | undefined>;

function joined(parts: readonly (string | undefined)[], separator: string): string | undefined {
  const path = parts.includes(undefined) ? undefined : parts.join(separator);
  return path !== undefined && path.length <= MAX_PATH && path.lastIndexOf(FILE) <= 0 ? path : undefined;
}

/** The path that an expression builds from literals, `__file__` and earlier variables. */
function pathValue(b: FactsBuilder, node: Syntax | undefined, known: Paths): string | undefined {
  const value = (part: Syntax | undefined): string | undefined => pathValue(b, part, known);
  const above = (part: Syntax | undefined, levels = 1) => joined([value(part), "/..".repeat(levels)], "");
  const [first, second] = childrenOf(node);
  switch (node?.type) {
    case "identifier":
      return node.text === "__file__" ? FILE : known.get(node.text);
    case "string":
      return joined(node.children.slice(1, -1).map(value), "");
    case "string_content":
      return node.text.replace(/\\+/g, "/");
    case "interpolation":
    case "parenthesized_expression":
      return value(first);
    case "binary_operator":
      return joined([value(first), value(second)], b.token(first?.last ?? 0) === "/" ? "/" : "");
    case "attribute":
      return second?.text === "parent" ? above(first) : { pardir: "..", curdir: ".", sep: "/" }[second?.text ?? ""];
    case "subscript":
      return lastName(first) === "parents" && /^\d\d?$/.test(second?.text ?? "")
        ? above(first?.children[0], Number(second?.text) + 1)
        : undefined;
    case "call": {
      const name = lastName(first);
      const isMethod =
        first?.type === "attribute" && !/^(?:os|os\.path|path|osp?|pathlib)$/.test(pathOf(first.children[0]) ?? "");
      const operands = [...(isMethod ? first.children.slice(0, 1) : []), ...childrenOf(second)];
      if (name === "getcwd" || name === "cwd") return ".";
      if (name === "dirname") return above(operands[0]);
      return SAME_PATH.test(name) || JOINS.test(name) ? joined(operands.map(value), "/") : undefined;
    }
    default:
      return undefined;
  }
}

const itemsOf = (node: Syntax | undefined): Syntax[] =>
  node?.type === "binary_operator" ? node.children.flatMap(itemsOf) : node?.type === "list" ? node.children : [];

/** What a statement adds to `sys.path`, and at which end. */
function additionsOf(node: Syntax, isImported: boolean): { end: "first" | "last"; items: Syntax[] } | undefined {
  const [target, rest] = node.children;
  const name = pathOf(target?.type === "subscript" ? target.children[0] : target);
  const written = isImported ? name?.replace(/^path\./, "sys.path.") : name;
  if (node.type === "call") {
    const args = childrenOf(rest);
    if (written === "sys.path.insert") return { end: "first", items: args.slice(1) };
    if (written === "sys.path.extend") return { end: "last", items: itemsOf(args[0]) };
    return written === "sys.path.append" || written === "site.addsitedir" ? { end: "last", items: args } : undefined;
  }
  if (written !== "sys.path" || !node.type.endsWith("assignment")) return undefined;
  const isFirst = node.type === "assignment" && pathOf(rest?.children[0]) !== "sys.path";
  return { end: isFirst ? "first" : "last", items: itemsOf(rest) };
}

/** Records the folders that a file adds to `sys.path` as its traits. */
export function readSearchPath(b: FactsBuilder): void {
  const isImported = /\bfrom sys import [\w, ]{0,200}\bpath\b/.test(b.tree.source);
  if (!isImported && !/\bsys\.path\b|\baddsitedir\b/.test(b.tree.source)) return;
  const known = new Map<string, string | undefined>();
  const read = (node: Syntax): void => {
    const name = node.type === "assignment" ? field(node, "left") : undefined;
    if (name?.type === "identifier") known.set(name.text, pathValue(b, field(node, "right"), known));
    const { end, items = [] } = additionsOf(node, isImported) ?? {};
    for (const item of items) {
      const path = pathValue(b, item, known);
      if (typeof path === "string" && !posix.isAbsolute(path)) b.file.traits.push(`${end} ${path}`);
    }
    node.children.forEach(read);
  };
  read(b.tree.root);
}

/** The folders that a file puts at one end of `sys.path`, in the order in which they are searched. */
export function searchPathOf({ file, path }: Unit, end: "first" | "last"): string[] {
  const added = file.traits.flatMap((trait) => (trait.startsWith(`${end} `) ? trait.slice(end.length + 1) : []));
  // A bare path starts from the working directory, which is usually the script's folder or the repository's root.
  return (end === "first" ? added.reverse() : added).flatMap((written) =>
    written.startsWith(FILE)
      ? pathIn(path, `.${written.slice(1)}`)
      : [pathIn(path, "..", written), pathIn("", written)],
  );
}
