import { endOf, type Token } from "./tokens.js";

const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

/** A macro that stands for the head of a function, as in `TEST(Suite, Name) { … }`. */
export interface MacroHead {
  macro: Token;
  args: Token[][];
}

/** The tokens of a file's code, and the changes that make them fit the grammar. No change moves any text. */
export class Draft {
  readonly tokens: readonly Token[];
  /** Words such as `class` and `new` are plain names in C. */
  readonly isCpp: boolean;
  readonly blanked = new Set<Token>();
  /** Text to write over the source, by its offset. */
  readonly written = new Map<number, string>();
  /** By the offset of the body's brace. */
  readonly heads = new Map<number, MacroHead>();
  readonly #source: string;
  readonly #partners: Int32Array;

  constructor(source: string, tokens: readonly Token[], isCpp: boolean) {
    this.#source = source;
    this.tokens = tokens;
    this.isCpp = isCpp;
    this.#partners = Int32Array.from(tokens.keys());
    const open: number[] = [];
    for (const [index, { text }] of tokens.entries()) {
      if (text === "(" || text === "[" || text === "{") open.push(index);
      if (text !== ")" && text !== "]" && text !== "}") continue;
      // A parenthesis that is never closed must not take the braces with it.
      while (text === "}" && open.length > 0 && this.text(open.at(-1) ?? 0) !== "{") open.pop();
      const first = open.at(-1);
      if (first === undefined || this.text(first) !== OPENERS[text]) continue;
      open.pop();
      this.#partners[first] = index;
      this.#partners[index] = first;
    }
  }

  text(index: number): string {
    return this.tokens[index]?.text ?? "";
  }

  startsLine(index: number): boolean {
    return this.tokens[index]?.startsLine ?? true;
  }

  /** The other bracket of a pair. Any other token is its own partner. */
  partner(index: number): number {
    return this.#partners[index] ?? index;
  }

  /** The token after one, or after the brackets that it opens. */
  after(index: number): number {
    return Math.max(this.partner(index), index) + 1;
  }

  /** The token after a word and the arguments that it may have. */
  afterCall(index: number): number {
    return this.text(index + 1) === "(" ? this.after(index + 1) : index + 1;
  }

  /** The token after the template arguments that open here, or this one if none do. */
  afterAngles(index: number): number {
    if (!this.isCpp || this.text(index) !== "<") return index;
    let depth = 0;
    for (let at = index; at < index + 400 && !/^[;)}]?$/.test(this.text(at)); at = this.after(at)) {
      depth += Number(this.text(at) === "<") - Number(this.text(at) === ">");
      if (depth === 0) return at + 1;
    }
    return index;
  }

  /** The first of these marks outside brackets, or else `to`. */
  find(marks: string, from: number, to: number): number {
    let at = from;
    while (at < to && !(this.text(at).length === 1 && marks.includes(this.text(at)))) at = this.after(at);
    return Math.min(at, to);
  }

  /** The items between the commas of the brackets that open here. */
  items(open: number): [from: number, to: number][] {
    const close = this.partner(open);
    const items: [number, number][] = [];
    for (let from = open + 1; from <= close && close > open + 1; ) {
      const to = this.find(",", from, close);
      items.push([from, to]);
      from = to + 1;
    }
    return items;
  }

  touchesNext(index: number): boolean {
    const [token, next] = [this.tokens[index], this.tokens[index + 1]];
    return token !== undefined && endOf(token) === next?.start;
  }

  isBlanked(index: number): boolean {
    return this.blanked.has(this.tokens[index] as Token);
  }

  blank(from: number, to = from + 1): void {
    for (const token of this.tokens.slice(from, to)) this.blanked.add(token);
  }

  /** The text must fit in the first token. */
  replace(from: number, to: number, text: string): void {
    this.blank(from, to);
    this.written.set(this.tokens[from]?.start ?? 0, text);
  }

  /** Writes a mark into the space after a token. False when there is none. */
  append(index: number, mark: string): boolean {
    const token = this.tokens[index];
    if (!token || !/\s/.test(this.#source[endOf(token)] ?? "")) return false;
    this.written.set(endOf(token), mark);
    return true;
  }
}
