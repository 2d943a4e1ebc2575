import type { ParseFragment } from "../../linker/definition.js";
import { childOf, field, type Span, type Syntax, type SyntaxTree, span } from "../../linker/syntax.js";

/*
 * The grammar leaves a macro's arguments as tokens. Nearly all macros take expressions, statements or items, so the
 * tokens are parsed again as those, and the result replaces them in the tree. What is no Rust stays a `token_tree`.
 */

/** Each level is parsed once for every macro around it. */
const MAX_NESTING = 8;
/** Their arguments are code for another place, or text. */
const QUOTING = /^(quote|quote_spanned|parse_quote|parse_quote_spanned|stringify|cfg|Token)$/;
const SEPARATOR = /^(,|;|=>|:)$/;
const STARTS_ITEM = /^(#|pub|fn|struct|enum|impl|trait|mod|use|static|const|type|let|extern|macro_rules)$/;
const PLAIN = /^(identifier|self|\w+_literal)$/;

/** A token, or a bracketed group with all that it holds. */
interface Part extends Span {
  text: string;
  node: Syntax | undefined;
}

function partsOf({ tokens }: SyntaxTree, group: Syntax): Part[] {
  const parts: Part[] = [];
  let next = 0;
  for (let first = group.first + 1; first < group.last - 1; ) {
    const node = group.children[next]?.first === first ? group.children[next++] : undefined;
    const last = Math.max(node?.last ?? 0, first + 1);
    parts.push({ first, last, text: tokens[first] ?? "", node });
    first = last;
  }
  return parts;
}

/** Splits at separators, but not within a closure's parameters or a turbofish. */
function piecesOf(parts: readonly Part[]): Part[][] {
  const pieces: Part[][] = [[]];
  let [inBars, angles] = [false, 0];
  for (const part of parts) {
    const piece = pieces.at(-1) as Part[];
    const [{ text }, before] = [part, piece.at(-1)?.text];
    if (text === "|" && (inBars || !before || before === "move" || before === "async")) inBars = !inBars;
    else if (text === "<" && (angles > 0 || before === "::")) angles++;
    else if (angles > 0 && /^>+$/.test(text)) angles = Math.max(angles - text.length, 0);
    const isGuard = text === "if" && before !== undefined && before !== "else";
    // A sigil such as the `%` of `name = %value` says how a logging macro prints a value.
    const isSigil = /^[%?]$/.test(text) && (!before || before === "=");
    const endsBlock = before === "{" && piece.length === 1 && !/^[.?]$/.test(text);
    // The name in `name: value` is a label.
    if (text === ":" && !inBars && piece.length === 1 && piece[0]?.node?.type === "identifier") piece.pop();
    if (!inBars && angles === 0 && (SEPARATOR.test(text) || isGuard || isSigil)) pieces.push([]);
    else if (endsBlock) pieces.push([part]);
    else piece.push(part);
  }
  return pieces.filter((piece) => piece.length > 0);
}

class Expander {
  readonly #tree: SyntaxTree;
  readonly #parse: ParseFragment;

  constructor(tree: SyntaxTree, parse: ParseFragment) {
    this.#tree = tree;
    this.#parse = parse;
  }

  expand(node: Syntax, nesting: number): void {
    if (node.type === "token_tree" || node.type === "token_tree_pattern") return;
    if (node.type === "macro_rule" && nesting < MAX_NESTING) this.#template(node);
    if (node.type === "attribute") this.#options(node);
    const isMacro = node.type === "macro_invocation";
    const group = isMacro ? childOf(node, "token_tree") : undefined;
    const path = isMacro ? field(node, "macro") : undefined;
    if (group && path && nesting < MAX_NESTING) {
      const name = this.#tree.tokens[path.last - 1] ?? "";
      if (!QUOTING.test(name)) node.children = [path, ...this.#arguments(group, name)];
    }
    for (const child of node.children) this.expand(child, group || node.type === "macro_rule" ? nesting + 1 : nesting);
  }

  /** An option such as `value_parser = parse_port` names code. Its value is kept beside the tokens. */
  #options(attribute: Syntax): void {
    const { tokens } = this.#tree;
    const valuesIn = (group: Syntax): Syntax[] =>
      piecesOf(partsOf(this.#tree, group)).flatMap(([, next, ...value]) => {
        if (next?.node?.type === "token_tree") return valuesIn(next.node);
        return next?.text === "=" ? (this.#expressions(value) ?? []) : [];
      });
    const group = field(attribute, "arguments");
    const values = group && tokens[attribute.first] !== "cfg" ? valuesIn(group) : [];
    attribute.children = [...attribute.children, ...values.map((value) => ({ ...value, field: "option" }))];
  }

  /** The body of a rule is read as a block, with each repetition written once. */
  #template(rule: Syntax): void {
    const body = field(rule, "right");
    if (!body) return;
    const { tokens } = this.#tree;
    const marks: Span[] = [];
    const findMarks = ({ type, first, last, children }: Syntax): void => {
      const close = type === "token_repetition" ? tokens.lastIndexOf(")", last - 1) : -1;
      if (close >= 0) marks.push(span(first, first + 2), span(close, last));
      children.forEach(findMarks);
    };
    findMarks(body);
    const read = this.#read("{", partsOf(this.#tree, body), "}", marks);
    if (read) rule.children = rule.children.map((child) => (child === body ? { ...read, field: "right" } : child));
  }

  #arguments(group: Syntax, macro: string, depth = 0): Syntax[] {
    const parts = partsOf(this.#tree, group);
    if (parts.length === 0) return [];
    if (parts.every(({ node, text }, index) => (index % 2 ? text === "," : PLAIN.test(node?.type ?? "")))) {
      return group.children;
    }
    const groups = parts.flatMap(({ node, text }) => (node && text === "{" ? node : []));
    if (macro === "cfg_if" && depth < MAX_NESTING) return groups.flatMap((it) => this.#arguments(it, "", depth + 1));
    const asItems = (): Syntax[] | undefined => this.#read("{", parts, "}")?.children;
    const asMatch = macro.endsWith("matches") ? this.#match(parts) : undefined;
    if (asMatch) return asMatch;
    const whole = STARTS_ITEM.test(parts[0]?.text ?? "")
      ? (asItems() ?? this.#read("{", parts, ";}")?.children)
      : this.#expressions(parts);
    const read = whole ?? (this.#tree.tokens[group.first] === "{" ? asItems() : undefined);
    if (read) return read;
    return piecesOf(parts).flatMap((piece) => this.#expressions(piece) ?? this.#leftOver(piece, depth));
  }

  /** The tokens that are no expression, and the expressions in the groups among them. */
  #leftOver(piece: readonly Part[], depth: number): Syntax[] {
    const nodes = piece.flatMap(({ node }) => node ?? []);
    const groups = depth < MAX_NESTING ? nodes.filter(({ type }) => type === "token_tree") : [];
    const children = nodes.filter((node) => !groups.includes(node));
    const whole = span(piece[0]?.first ?? 0, piece.at(-1)?.last ?? 0);
    const rest: Syntax = { ...whole, type: "token_tree", field: "", text: "", children };
    return [rest, ...groups.flatMap((group) => this.#arguments(group, "", depth + 1))];
  }

  #expressions(parts: readonly Part[]): Syntax[] | undefined {
    const [only] = parts;
    if (parts.length === 1 && only?.node && PLAIN.test(only.node.type)) return [only.node];
    return this.#read("[", parts, "]")?.children;
  }

  /** `matches!(value, pattern if guard)` is a `match` with one arm. */
  #match(parts: readonly Part[]): Syntax[] | undefined {
    const comma = parts.findIndex(({ text }) => text === ",");
    const end = parts.findIndex(({ text }, index) => text === "," && index > comma);
    const [subject] = (comma > 0 && this.#expressions(parts.slice(0, comma))) || [];
    const read = subject && this.#read("match x{", parts.slice(comma + 1, end < 0 ? undefined : end), "=>()}");
    const body = field(read, "body");
    if (!subject || !read || !body) return undefined;
    const message = end < 0 ? [] : (this.#expressions(parts.slice(end + 1)) ?? []);
    return [{ ...read, children: [{ ...subject, field: "value" }, body] }, ...message];
  }

  /** Parses tokens between two texts as one expression, whose nodes then point at the file's own tokens. */
  #read(before: string, parts: readonly Part[], after: string, omitted: readonly Span[] = []): Syntax | undefined {
    const { source, starts, ends } = this.#tree;
    const [first = 0, last = 0] = [parts[0]?.first, parts.at(-1)?.last];
    if (first >= last) return undefined;
    const [from = 0, to = 0] = [starts[first], ends[last - 1]];
    let text = "";
    for (const mark of omitted.toSorted((a, b) => a.first - b.first)) {
      text = (text + source.slice(from + text.length, starts[mark.first])).padEnd((ends[mark.last - 1] ?? 0) - from);
    }
    text += source.slice(from + text.length, to);
    // `static ref` is how lazy_static! writes a static.
    const plain = before === "{" ? text.replace(/(?<=\bstatic\s)ref\b/g, "   ") : text;
    const fragment = this.#parse(`${before}${plain}${after};`);
    if (!fragment) return undefined;
    let token = first;
    const own = fragment.starts.map((start) => {
      while (token < last - 1 && (starts[token + 1] ?? 0) <= start - before.length + from) token++;
      return token;
    });
    const move = (node: Syntax): void => {
      node.last = (own[node.last - 1] ?? first) + 1;
      node.first = own[node.first] ?? first;
      node.children.forEach(move);
    };
    const read = fragment.root.children[0]?.children[0];
    if (read) move(read);
    return read;
  }
}

/** Replaces the tokens of each macro invocation by what they are when read as Rust. */
export function parseMacroArguments(tree: SyntaxTree, parse: ParseFragment): void {
  new Expander(tree, parse).expand(tree.root, 0);
}
