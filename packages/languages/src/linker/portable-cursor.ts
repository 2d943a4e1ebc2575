import type { Language, Tree } from "web-tree-sitter";
import type { Cursor } from "./runtimes.js";

type Step =
  | "new"
  | "delete"
  | `goto_${"first_child" | "next_sibling" | "parent"}`
  | `current_${"node_type_id" | "node_is_named" | "field_id"}`
  | `${"start" | "end"}_index`;

/** The exports of tree-sitter's WebAssembly that its declarations leave out. They may change with any release. */
export type Exports = Record<`_ts_tree_cursor_${Step}_wasm` | "_ts_tree_root_node_wasm", (tree: number) => number>;

/**
 * The library's own cursor copies its state into WebAssembly and out again at every step, which is half of what a walk
 * costs. This one leaves it there, so nothing else may call into the library until it is deleted.
 */
export class PortableCursor implements Cursor {
  readonly #exports: Exports;
  readonly #language: Language;
  readonly #tree: number;

  constructor(exports: Exports, tree: Tree) {
    this.#exports = exports;
    this.#language = tree.language;
    this.#tree = (tree as Tree & { 0: number })[0];
    exports._ts_tree_root_node_wasm(this.#tree);
    exports._ts_tree_cursor_new_wasm(this.#tree);
  }

  get nodeTypeId(): number {
    return this.#exports._ts_tree_cursor_current_node_type_id_wasm(this.#tree);
  }

  get nodeType(): string {
    return this.#language.types[this.nodeTypeId] || "ERROR";
  }

  get nodeIsNamed(): boolean {
    return this.#exports._ts_tree_cursor_current_node_is_named_wasm(this.#tree) === 1;
  }

  get startIndex(): number {
    return this.#exports._ts_tree_cursor_start_index_wasm(this.#tree);
  }

  get endIndex(): number {
    return this.#exports._ts_tree_cursor_end_index_wasm(this.#tree);
  }

  get currentFieldId(): number {
    return this.#exports._ts_tree_cursor_current_field_id_wasm(this.#tree);
  }

  get currentFieldName(): string | null {
    return this.#language.fields[this.currentFieldId] ?? null;
  }

  gotoFirstChild(): boolean {
    return this.#exports._ts_tree_cursor_goto_first_child_wasm(this.#tree) === 1;
  }

  gotoNextSibling(): boolean {
    return this.#exports._ts_tree_cursor_goto_next_sibling_wasm(this.#tree) === 1;
  }

  gotoParent(): boolean {
    return this.#exports._ts_tree_cursor_goto_parent_wasm(this.#tree) === 1;
  }

  delete(): void {
    this.#exports._ts_tree_cursor_delete_wasm(this.#tree);
  }
}
