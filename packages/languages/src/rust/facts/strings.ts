import { type Draft, interpolated, UNKNOWN } from "../../facts/draft.js";
import { unescaped, withPlainLineEnds } from "../../facts/escapes.js";
import { field, type Syntax } from "../../linker/syntax.js";
import type { SyntaxDrafter } from "../../linker/syntax-drafter.js";

/** The text between the quotes as it is written, and the offset of its first character. */
function contentOf(d: SyntaxDrafter, node: Syntax): [text: string, at: number] {
  const [opening = "", hashes = ""] = /^\w*(#*)"/.exec(node.text) ?? [];
  return [node.text.slice(opening.length, -1 - hashes.length), d.start(node) + opening.length];
}

function meaningOf({ type }: Syntax, written: string): string {
  const text = withPlainLineEnds(written);
  // A backslash at the end of a line also takes the indentation of the next.
  return type === "raw_string_literal" ? text : unescaped(text.replace(/(?<!\\)\\\n\s*/g, ""));
}

export function stringLiteral(d: SyntaxDrafter, node: Syntax): Draft {
  const [text, at] = contentOf(d, node);
  return ["text", meaningOf(node, text), at];
}

/** What `format!` makes of its arguments. A placeholder may also name a local or a constant. */
export function formatted(d: SyntaxDrafter, [template, ...nodes]: readonly Syntax[]): Draft {
  const named = new Map<string, Draft>();
  const args = nodes.map((node) => {
    const label = node.type === "assignment_expression" ? field(node, "left")?.text : undefined;
    const value = d.read(label ? field(node, "right") : node);
    if (label) named.set(label, value);
    return value;
  });
  if (!template?.type.endsWith("string_literal")) return UNKNOWN;
  const [text, at] = contentOf(d, template);
  const parts: Draft[] = [];
  let [from, next] = [0, 0];
  const literalUpTo = (end: number): Draft => ["text", meaningOf(template, text.slice(from, end)), at + from];
  for (const { 0: whole, 1: name, index } of text.matchAll(/\{\{|\}\}|\{(\w*)(?::[^{}]*)?\}/g)) {
    parts.push(literalUpTo(name === undefined ? index + 1 : index));
    from = index + whole.length;
    if (name === undefined) continue;
    const captured = (): Draft => named.get(name) ?? d.local(name) ?? ["name", name, at + index + 1];
    parts.push(/^\d*$/.test(name) ? (args[name ? Number(name) : next++] ?? UNKNOWN) : captured());
  }
  return interpolated([...parts, literalUpTo(text.length)], at);
}
