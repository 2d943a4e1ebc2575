import type { Expr } from "../../linker/facts.js";
import { field, type Syntax } from "../../linker/syntax.js";
import type { Walk } from "./context.js";
import { readItem } from "./declarations.js";
import { visit } from "./expressions.js";
import { readParameters } from "./functions.js";
import { readLocals, readRangeVariable } from "./variables.js";

/** Reads the body of a function, and gives the first value that it returns. */
export function readBody(w: Walk, body: Syntax | undefined): Expr | undefined {
  w.functions.push({});
  visit(w, body);
  return w.functions.pop()?.returned;
}

function visitChildren(w: Walk, node: Syntax): void {
  for (const child of node.children) visit(w, child);
}

/** Reads any node that has no value. */
export function readStatement(w: Walk, node: Syntax): void {
  switch (node.type) {
    case "compound_statement":
    case "if_statement":
    case "for_statement":
    case "while_statement":
    case "switch_statement":
      w.locals.block(() => visitChildren(w, node));
      return;
    case "for_range_loop":
      w.locals.block(() => {
        visit(w, field(node, "initializer"));
        readRangeVariable(w, node);
        visit(w, field(node, "body"));
      });
      return;
    case "catch_clause":
      w.locals.block(() => {
        readParameters(w, field(node, "parameters"));
        visit(w, field(node, "body"));
      });
      return;
    case "return_statement": {
      const current = w.functions.at(-1);
      const value = visit(w, node.children[0]);
      if (current) current.returned ??= value;
      return;
    }
    case "declaration":
      readLocals(w, node);
      return;
    case "function_definition":
    case "type_definition":
    case "alias_declaration":
    case "using_declaration":
    case "namespace_alias_definition":
    case "struct_specifier":
    case "union_specifier":
    case "class_specifier":
    case "enum_specifier":
      readItem(w, node, {});
      return;
    case "attribute_declaration":
      return;
    default:
      visitChildren(w, node);
  }
}
