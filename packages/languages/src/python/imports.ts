import type { Expr } from "../linker/facts.js";
import { childOf, field, fieldsOf, type Syntax } from "../linker/syntax.js";
import type { Walk } from "./frames.js";
import { rebind, starImport } from "./rebinding.js";

function bind(w: Walk, name: string, value: Expr): void {
  const home = w.frame.globals.has(name) ? w.module : w.frame;
  if (home.kind === "function") {
    home.env.set(name, value);
    return;
  }
  const decl = w.b.declare("VARIABLE", name, undefined, home.decl);
  decl.traits.push("import");
  decl.value = value;
  if (home === w.frame) rebind(w, decl);
  if (!home.symbols.has(name)) home.symbols.set(name, decl);
}

export function importStatement(w: Walk, node: Syntax): void {
  const { b } = w;
  const form = w.inTypeChecking ? "type" : w.frame.kind === "function" ? "lazy" : null;
  const moduleOf = (name: Syntax): Expr =>
    b.use(b.expr("module", b.tree.tokens.slice(name.first, name.last).join("")), name, "IMPORTS", form);
  const from = field(node, "module_name");
  const source = from && moduleOf(from);
  const names = fieldsOf(node, "name").map((item) => {
    const written = field(item, "name") ?? item;
    const first = b.token(written.first);
    const alias = field(item, "alias")?.text;
    if (source) {
      bind(w, alias ?? first, b.use(b.expr("imported", first, source), written, "REFERENCES", "import"));
      b.use(b.expr("submodule", first, source), written, "IMPORTS", form);
    } else {
      const module = moduleOf(written);
      bind(w, alias ?? first, alias || module.name === first ? module : b.expr("package", first, module));
    }
    return alias ?? first;
  });
  if (source && childOf(node, "wildcard_import")) starImport(w, source);
  else if (w.frame === w.module) w.imports.push([node, names]);
}
