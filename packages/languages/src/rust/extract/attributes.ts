import type { Decl, Expr } from "../../linker/facts.js";
import { field, fieldsOf, type Span, type Syntax, span } from "../../linker/syntax.js";
import { useAt, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { pathOf } from "./paths.js";

/** A declaration with the attributes above it. */
export interface Item {
  node: Syntax;
  whole: Span;
  attributes: Syntax[];
}

const BUILT_IN = new RegExp(
  `^(${`allow warn deny forbid expect cfg cfg_attr derive doc inline cold must_use deprecated repr path test bench ignore
    should_panic macro_use macro_export non_exhaustive track_caller automatically_derived default target_feature link
    link_name rustfmt clippy diagnostic`
    .split(/\s+/)
    .join("|")})$`,
);
/** What these mark is called by the compiler, the linker or another language. */
const EXPORTING = /^(no_mangle|export_name|unsafe|used|panic_handler|global_allocator|proc_macro\w*)$/;
const TESTING = /^(test|bench|rstest|test_case|quickcheck|proptest|\w+_test)$/;

export function itemsOf(nodes: readonly Syntax[]): Item[] {
  const items: Item[] = [];
  let above: Syntax[] = [];
  for (const node of nodes) {
    if (node.type === "attribute_item") above.push(node);
    else {
      const attributes = above.flatMap(({ children }) => children);
      items.push({ node, whole: span(above[0]?.first ?? node.first, node.last), attributes });
      above = [];
    }
  }
  return items;
}

/** The last name of an attribute's path. */
const attributeName = ({ b }: Walk, { children: [path] }: Syntax): string => b.token((path?.last ?? 0) - 1);

export const isTest = (w: Walk, { attributes }: Item): boolean =>
  attributes.some((attribute) => TESTING.test(attributeName(w, attribute)));

export const attributeNamed = (w: Walk, { attributes }: Item, name: string): Syntax | undefined =>
  attributes.find((attribute) => attributeName(w, attribute) === name);

const USUAL_VALUES: Readonly<Record<string, string>> = {
  target_os: "linux",
  target_family: "unix",
  target_arch: "x86_64",
  target_env: "gnu",
  target_endian: "little",
  target_pointer_width: "64",
};

/** Whether a `cfg` condition holds on x86-64 Linux with all features. */
function holdsUsually(w: Walk, name: string, group: Syntax | undefined): boolean {
  const parts = group?.children ?? [];
  const results = parts.flatMap(({ type, text }, index) => {
    if (type !== "identifier") return [];
    const next = parts[index + 1];
    if (next?.type === "token_tree") return holdsUsually(w, text, next);
    if (next?.type !== "string_literal") return /^(unix|test|debug_assertions)$/.test(text);
    return !Object.hasOwn(USUAL_VALUES, text) || `"${USUAL_VALUES[text]}"` === next.text;
  });
  return name === "not" ? !results[0] : name === "any" ? results.includes(true) : !results.includes(false);
}

/** The options whose string is the path of a function, as in `#[serde(default = "zero")]`. */
const NAMES_FUNCTION = /^(default|(de)?serialize_with|skip_serializing_if|getter|function)$/;

function readOption(w: Walk, value: Syntax): void {
  const { b } = w;
  if (value.type !== "string_literal") visit(w, value);
  else if (NAMES_FUNCTION.test(b.token(value.first - 2)) && /^"[a-z_A-Z]\w*(::\w+)*"$/.test(value.text)) {
    let path: Expr | null = null;
    for (const { 0: name, index } of value.text.matchAll(/\w+/g)) {
      const op = value.text[index + name.length] === ":" ? "type-path" : "value-path";
      path = (!path && w.types.get(name)) || b.use(b.expr(op, name, path), value, "REFERENCES", "string", index);
    }
  }
}

/** Records what attributes say of a declaration, and their uses of macros. */
export function applyAttributes(w: Walk, decl: Decl, { attributes }: Item): void {
  for (const attribute of attributes) {
    const [path] = attribute.children;
    const name = attributeName(w, attribute);
    const group = field(attribute, "arguments");
    if (name === "cfg" && !holdsUsually(w, "all", group)) decl.traits.push("unusual");
    if (name === "macro_use" || name === "macro_export") decl.traits.push(name);
    for (const option of fieldsOf(attribute, "option")) w.b.within(decl, () => readOption(w, option));
    if (EXPORTING.test(name)) decl.modifiers.push("entry");
    else if (path && !BUILT_IN.test(w.b.token(path.first))) {
      if (!TESTING.test(name)) decl.modifiers.push("decorated");
      w.b.within(decl, () => {
        const { expr, name: at } = pathOf(w, path, "attribute-path");
        if (at) useAt(w, expr, at, "REFERENCES");
      });
    }
  }
}

/** The last name of each path in `derive(…)`, also within `cfg_attr`. */
export function derivedNames(w: Walk, { attributes }: Item): Syntax[] {
  return attributes.flatMap((attribute) => {
    const group = field(attribute, "arguments");
    const lists = [group, ...(attributeName(w, attribute) === "cfg_attr" ? (group?.children ?? []) : [])];
    return lists
      .flatMap((list) => (list && w.b.token(list.first - 1) === "derive" ? list.children : []))
      .filter(({ type, last }) => type === "identifier" && w.b.token(last) !== "::");
  });
}

/** The files that `#[path = "…"]` names for a module, also within `cfg_attr`. */
export function modulePaths(w: Walk, { attributes }: Item): string[] {
  return attributes
    .flatMap((attribute) => [field(attribute, "value"), ...(field(attribute, "arguments")?.children ?? [])])
    .flatMap((value) => (value?.type === "string_literal" && w.b.token(value.first - 2) === "path" ? value.text : []))
    .map((text) => text.slice(1, -1));
}
