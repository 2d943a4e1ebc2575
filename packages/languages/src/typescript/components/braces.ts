import { isIdentifier, writeDotted } from "./dialect.js";
import type { GeneratedCode } from "./generated-code.js";
import type { Attribute, Element, Expression, Markup } from "./markup.js";

/** How Svelte and Astro differ in markup whose code stands between single braces. */
export interface BraceRules {
  /** Writes an expression that opens or closes a block, and says whether it was one. */
  block?(expression: Expression): boolean;
  /** Writes, as members of an object, the names that an attribute's own name uses. */
  directive?(attribute: Attribute): void;
  /** The patterns of the variables that an element declares for its content. */
  declared?(element: Element): Parameters<GeneratedCode["write"]>;
}

const isEmpty = (text: string): boolean => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "").trim() === "";

/** Turns each element into a call with its attributes, and each expression into a statement. */
export function writeBraced(code: GeneratedCode, markup: Markup[], rules: BraceRules = {}): void {
  function writeExpression(expression: Expression): void {
    let start = code.match(expression, /^\s*(?:@\w+|\.\.\.)?()/d)[0]?.start ?? expression.start;
    if (isEmpty(code.textOf({ start, end: expression.end }))) {
      code.write("0");
      return;
    }
    code.write("(");
    for (const [index, element] of expression.elements.entries()) {
      const between = { start, end: element.start };
      code.write(index > 0 && isEmpty(code.textOf(between)) ? "+" : between, "(() => {\n");
      writeElement(element);
      code.write("})");
      start = element.end;
    }
    code.write({ start, end: expression.end }, "\n)");
  }

  function writeAttribute(attribute: Attribute): void {
    const { name, start, expressions } = attribute;
    const [first] = expressions;
    if (name.startsWith("let:")) return;
    rules.directive?.(attribute);
    if (!name && first && isIdentifier(code.textOf(first).trim())) {
      code.write(first, ",");
      return;
    }
    const key = name.replace(/^bind:/, "");
    if (isIdentifier(key)) code.writeName(key, start + name.length - key.length);
    if (isIdentifier(key) && key !== name && !first) {
      code.write(",");
      return;
    }
    code.write(isIdentifier(key) ? ": (" : "...(");
    for (const [index, expression] of expressions.entries()) {
      if (index > 0) code.write(",");
      writeExpression(expression);
    }
    code.write(first ? ")," : "0),");
  }

  function writeElement(element: Element): void {
    const { name, start, attributes, children } = element;
    if (/^[A-Z]|\./.test(name) && name !== "Fragment") writeDotted(code, name, start + 1);
    code.write("({");
    attributes.forEach(writeAttribute);
    code.write("});\n");
    const declared = rules.declared?.(element) ?? [];
    if (declared.length > 0) code.write("((", ...declared, ") => {\n");
    children.forEach(writeNode);
    if (declared.length > 0) code.write("});\n");
  }

  function writeNode(node: Markup): void {
    if (node.kind === "element") writeElement(node);
    else if (!rules.block?.(node)) {
      writeExpression(node);
      code.write(";\n");
    }
  }

  code.write("async function __markup() {\n");
  markup.forEach(writeNode);
  code.write("}\n");
}
