import { type Lines, type SymbolRow, shortHashOf } from "@codereach/model";
import { ts } from "../compiler/compiler.js";
import type { Part } from "../extract/declarations.js";
import type { Declaration, Outline } from "../extract/outline.js";
import { hasModifier, isName } from "../extract/syntax.js";
import type { Component } from "./component.js";

const isDefaultExport = (node: ts.Node): boolean =>
  ts.isExportAssignment(node) || hasModifier(node, ts.SyntaxKind.DefaultKeyword);

/** The symbol that stands for the component. It owns the uses of its markup and of its top-level code. */
export const componentIn = ({ declarations }: Outline): Declaration | undefined =>
  declarations.find(({ main, parent }) => !parent && isDefaultExport(main.node));

/** Corrects what a node would declare in a plain module. Props and data are symbols, and nothing in the markup is. */
export function partInComponent({ name, code, script }: Component, node: ts.Node, part?: Part): Part | undefined {
  if (part && isDefaultExport(node)) return part.name === "default" ? { ...part, name } : part;
  if (code.isInTail(node.end - 1)) return undefined;
  const nameNode = (node as ts.NamedDeclaration).name ?? node;
  if (part || !isName(nameNode) || script.members.get(nameNode.text) !== node) return part;
  const isAlias = ts.isShorthandPropertyAssignment(node);
  return isAlias ? undefined : { node, kind: "FIELD", name: nameNode.text, nameNode, passive: true };
}

/** The component spans its file, and its body is all that belongs to no other symbol. */
export function withComponentRow(rows: SymbolRow[], component: Component, outline: Outline, lines: Lines): SymbolRow[] {
  const [file, ...declared] = rows;
  const own = declared.find(({ id }) => id === componentIn(outline)?.id);
  if (!file || !own) return rows;
  const endLine = Math.max(lines.count, 1);
  const whole: SymbolRow = {
    ...own,
    startLine: 1,
    startColumn: 1,
    docLine: 1,
    endLine,
    endColumn: lines.line(endLine).length + 1,
    signature: own.signature.replace("function (", () => `function ${own.name}(`),
    modifiers: component.isEntry ? [...own.modifiers, "entry"] : own.modifiers,
    bodyHash: shortHashOf(own.bodyHash + file.bodyHash + component.markup),
  };
  return [{ ...file, bodyHash: "" }, whole, ...declared.filter((row) => row !== own)];
}
