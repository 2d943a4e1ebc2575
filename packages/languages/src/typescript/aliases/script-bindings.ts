import { append, folderOf } from "@codereach/model";
import { ts } from "../compiler/compiler.js";
import { type Imported, importedBy } from "../extract/imports.js";
import { isAssignment, nameIn, walk } from "../extract/syntax.js";
import { joinPath } from "../paths.js";
import type { Layout } from "../project/layout.js";
import { sourceAt } from "../project/source-paths.js";

/** What the names of a configuration script stand for. */
export interface Bindings {
  /** Its functions, and the initialisers of its variables. */
  declared: Map<string, ts.Node[]>;
  imported: Map<string, Imported>;
  /** What it exports as a whole, or by default. */
  exported: ts.Node | undefined;
  /** What it assigns to the members of `exports`. */
  members: Map<string, ts.Node>;
}

export function bindingsOf(script: ts.SourceFile): Bindings {
  const bindings: Bindings = { declared: new Map(), imported: new Map(), exported: undefined, members: new Map() };
  walk(script, true, (node) => {
    const { name } = node as ts.NamedDeclaration;
    const own = name && ts.isIdentifier(name) ? name.text : undefined;
    const imported = own && importedBy(node);
    if (own && imported) bindings.imported.set(own, imported);
    else if (own && ts.isFunctionDeclaration(node)) append(bindings.declared, own, node);
    else if (own && ts.isVariableDeclaration(node) && node.initializer)
      append(bindings.declared, own, node.initializer);
    else if (ts.isExportAssignment(node)) bindings.exported = node.expression;
    else if (isAssignment(node) && node.left.getText() === "module.exports") bindings.exported = node.right;
    else if (isAssignment(node) && /^(?:module\.)?exports\.\w+$/.test(node.left.getText()))
      bindings.members.set(nameIn(node.left)?.text ?? "", node.right);
    return true;
  });
  return bindings;
}

export const scriptAt = (layout: Layout, from: string, specifier: string): string | undefined =>
  specifier.startsWith(".") ? sourceAt(layout, joinPath(folderOf(from), specifier)) : undefined;

/** The files of the repository that a script imports by a relative path. */
export const scriptsImportedBy = (layout: Layout, path: string, text: string): string[] =>
  [...text.matchAll(/\b(?:from ?|require\()["']([^"'\n]+)/g)].flatMap(
    ([, it = ""]) => scriptAt(layout, path, it) ?? [],
  );
