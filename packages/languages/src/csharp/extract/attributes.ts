import { childOf, childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { callExpr } from "./calls.js";
import type { Walk } from "./context.js";
import { visit } from "./expressions.js";
import { nameOf, simpleName, typeName } from "./types.js";

export const attributesOf = (node: Syntax): Syntax[] =>
  (node.type === "global_attribute" ? [node] : node.children.filter(({ type }) => type === "attribute_list"))
    .flatMap(childrenOf)
    .filter(({ type }) => type === "attribute");

/** An attribute calls the constructor of its class, and sets the properties that it names with `=`. */
export function readAttributes(w: Walk, node: Syntax): void {
  const { b } = w;
  for (const attribute of attributesOf(node)) {
    const written = field(attribute, "name");
    if (!written) continue;
    const name = simpleName(written);
    const created = b.instance(b.expr("attribute", "", typeName(w, written, "Attribute"), [typeName(w, written)]));
    const args = childrenOf(childOf(attribute, "attribute_argument_list"));
    const settings = args.filter((arg) => field(arg, "name") && b.token(arg.first + 1) === "=");
    const passed = args.filter((arg) => !settings.includes(arg));
    b.use(callExpr(w, nameOf(name), b.expr("constructor", "", created), passed), name, "CALLS");
    for (const { children } of settings) {
      const [key, value] = children;
      if (key) visit(w, value, b.use(b.expr("access", nameOf(key), created), key, "REFERENCES", "write"));
    }
  }
}
