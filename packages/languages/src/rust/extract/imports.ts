import type { Decl, Expr } from "../../linker/facts.js";
import { childOf, field, type Syntax } from "../../linker/syntax.js";
import { applyAttributes, type Item } from "./attributes.js";
import { declare, nameOf, useAt, type Walk } from "./context.js";
import { noteVisibility } from "./outlines.js";

/** The name under which a scope lists its glob imports. */
export const GLOB = "*";
/** The name under which a scope lists the traits that it imports as `_` or under another name. */
export const UNNAMED = "_";

function declareImport(w: Walk, item: Item, name: string, value: Expr): Decl {
  const decl = declare(w, "VARIABLE", name);
  decl.traits.push("import");
  decl.value = value;
  noteVisibility(w, decl, item.node);
  applyAttributes(w, decl, item);
  return decl;
}

/** The names of a path, in order. */
export function segmentsOf(node: Syntax | undefined): Syntax[] {
  const name = field(node, "name");
  return !node ? [] : name ? [...segmentsOf(field(node, "path")), name] : [node];
}

const isKeyword = ({ type }: Syntax): boolean => type === "self" || type === "super" || type === "crate";

export function declareUse(w: Walk, item: Item): void {
  const { b } = w;
  const isExport = childOf(item.node, "visibility_modifier") !== undefined;
  const form = isExport ? "export" : "import";
  // A re-export is a part of the module's surface, and so counts for its hash.
  if (!isExport) b.unhashed.push(item.whole);

  const extend = (prefix: Expr | null, segments: readonly Syntax[]): Expr | null =>
    segments.reduce((of, segment) => {
      const expr = b.expr("type-path", nameOf(segment), of, of ? undefined : [b.constant("in-import", "")]);
      return isKeyword(segment) ? expr : useAt(w, expr, segment, "REFERENCES", "import");
    }, prefix);

  const importFileOf = (target: Expr, at: Syntax): void =>
    void useAt(w, b.expr("imported-file", target.name, target), at, "IMPORTS");

  function read(node: Syntax | undefined, outer: Expr | null): void {
    if (!node) return;
    const prefix = !outer && b.token(node.first) === "::" ? b.constant("path-root", "") : outer;
    if (node.type === "use_list") for (const child of node.children) read(child, prefix);
    else if (node.type === "scoped_use_list")
      read(field(node, "list"), extend(prefix, segmentsOf(field(node, "path"))));
    else if (node.type === "use_wildcard") {
      const segments = segmentsOf(node.children[0]);
      const [module, last] = [extend(prefix, segments), segments.at(-1)];
      if (module) declareImport(w, item, GLOB, module);
      if (module && last) importFileOf(module, last);
    } else {
      const segments = segmentsOf(node.type === "use_as_clause" ? field(node, "path") : node);
      const [last, alias] = [segments.pop(), nameOf(field(node, "alias"))];
      if (!last) return;
      const of = extend(prefix, segments);
      const args = of ? undefined : [b.constant("in-import", "")];
      const target = last.type === "self" && of ? of : b.expr("use-path", nameOf(last), of, args);
      if (!isKeyword(last)) useAt(w, target, last, "REFERENCES", form);
      if (!isKeyword(last)) importFileOf(target, last);
      declareImport(w, item, alias || target.name, target);
      if (alias && alias !== UNNAMED) declareImport(w, item, UNNAMED, target);
    }
  }
  read(field(item.node, "argument"), null);
}

export function declareExternCrate(w: Walk, item: Item): void {
  const name = field(item.node, "name");
  if (!name) return;
  const crate = w.b.expr("extern-crate", nameOf(name));
  useAt(w, w.b.expr("imported-file", crate.name, crate), name, "IMPORTS");
  declareImport(w, item, nameOf(field(item.node, "alias") ?? name), crate).traits.push("extern");
}
