export interface Range {
  start: number;
  end: number;
}

/** Code between braces. In Astro it may hold markup again. */
export interface Expression extends Range {
  kind: "expression";
  elements: Element[];
}

export interface Attribute {
  /** Empty for `{...rest}` and `{name}`. */
  name: string;
  start: number;
  /** Without its quotes. */
  value?: Range;
  expressions: Expression[];
}

export interface Element extends Range {
  kind: "element";
  name: string;
  attributes: Attribute[];
  children: Markup[];
  /** The content of an element that holds no markup, such as a script. */
  raw?: Range;
}

export type Markup = Element | Expression;

export interface MarkupSyntax {
  /** With `{{`, an attribute's value is only ever a string. */
  opener: "{" | "{{";
  /** Whether an expression may hold elements. */
  nests?: boolean;
  /** Whether an element's content is plain text, besides that of scripts and styles. */
  isRaw?(element: Element, depth: number): boolean;
}

const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const TAG = /<[A-Za-z][^\s/>{]*|<(?=>)/y;
const END_TAG = /<\/([^\s>]*)\s*>/y;
const ATTRIBUTE_NAME = /[^\s=/>]+/y;
const SPACE = /\s*/y;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/y;
const REGEX = /\/(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//y;
/** After these, a slash starts a regular expression and `<` starts an element. */
const BEFORE_VALUE = /(?:[(,=:?&|![;]|=>|\breturn)$/;

/** Reads as much of HTML as is needed to find a component's code. Like a browser, it refuses nothing. */
export class MarkupReader {
  /** Where the first expression or script starts that is never closed. */
  unclosed: number | undefined;
  readonly #text: string;
  readonly #syntax: MarkupSyntax;
  readonly #open: string[] = [];
  #at: number;

  constructor(text: string, syntax: MarkupSyntax, start = 0) {
    this.#text = text;
    this.#syntax = syntax;
    this.#at = start;
  }

  /** Reads up to the end tag of an open element, or else to the end of the text. */
  children(): Markup[] {
    const children: Markup[] = [];
    while (this.#at < this.#text.length) {
      if (this.#sees("<!--")) this.#skipPast("-->");
      else if (this.#sees(this.#syntax.opener)) children.push(this.#expression(this.#syntax.opener));
      else if (!this.#sees("<")) this.#at++;
      else if (this.#peek(TAG)) children.push(this.#element());
      else if (this.#open.includes(this.#peek(END_TAG)?.[1] ?? "/")) break;
      else this.#at++;
    }
    return children;
  }

  #sees(text: string): boolean {
    return this.#text.startsWith(text, this.#at);
  }

  #peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text);
  }

  #take(pattern: RegExp): string {
    const taken = this.#peek(pattern)?.[0] ?? "";
    this.#at += taken.length;
    return taken;
  }

  #skipPast(end: string): void {
    const found = this.#text.indexOf(end, this.#at);
    this.#at = found < 0 ? this.#text.length : found + end.length;
  }

  #element(): Element {
    const start = this.#at;
    const name = this.#take(TAG).slice(1);
    const element: Element = { kind: "element", name, start, end: start, attributes: this.#attributes(), children: [] };
    const isEmpty = this.#sees("/>") || VOID.test(name);
    this.#skipPast(">");
    if (!isEmpty) {
      if (name === "script" || name === "style" || this.#syntax.isRaw?.(element, this.#open.length)) {
        const end = this.#text.indexOf(`</${name}`, this.#at);
        if (end < 0) this.unclosed ??= start;
        element.raw = { start: this.#at, end: end < 0 ? this.#text.length : end };
        this.#at = element.raw.end;
      } else {
        this.#open.push(name);
        element.children = this.children();
        this.#open.pop();
      }
      if (this.#peek(END_TAG)?.[1] === name) this.#take(END_TAG);
    }
    element.end = this.#at;
    return element;
  }

  #attributes(): Attribute[] {
    const attributes: Attribute[] = [];
    const hasBraces = this.#syntax.opener === "{";
    for (this.#take(SPACE); this.#at < this.#text.length && !this.#peek(/\/?>/y); this.#take(SPACE)) {
      const start = this.#at;
      if (hasBraces && this.#sees("{")) attributes.push({ name: "", start, expressions: [this.#expression("{")] });
      else if (!this.#take(COMMENT)) {
        const name = this.#take(ATTRIBUTE_NAME);
        if (!name) this.#at++;
        else attributes.push({ name, start, ...(this.#take(/\s*=\s*/y) ? this.#value() : { expressions: [] }) });
      }
    }
    return attributes;
  }

  #value(): Pick<Attribute, "value" | "expressions"> {
    const quote = this.#take(/["']/y);
    const hasBraces = this.#syntax.opener === "{" && !(quote && this.#syntax.nests);
    const start = this.#at;
    const expressions: Expression[] = [];
    while (this.#at < this.#text.length && !(quote ? this.#sees(quote) : this.#peek(/\s|\/?>/y))) {
      if (hasBraces && this.#sees("{")) expressions.push(this.#expression("{"));
      else if (hasBraces && !quote && this.#sees("`")) expressions.push(this.#templateValue());
      else this.#at++;
    }
    const value = { start, end: this.#at };
    this.#at += quote.length;
    return { value, expressions };
  }

  #templateValue(): Expression {
    const start = this.#at;
    this.#template([]);
    return { kind: "expression", start, end: this.#at, elements: [] };
  }

  #expression(opener: string): Expression {
    this.#at += opener.length;
    const start = this.#at;
    const elements: Element[] = [];
    if (opener === "{") this.#code(elements);
    else this.#skipPast("}}");
    const end = this.#at - opener.length;
    const isClosed = end >= start && this.#text[end] === "}";
    if (!isClosed) this.unclosed ??= start;
    return { kind: "expression", start, end: isClosed ? end : start, elements: isClosed ? elements : [] };
  }

  /** Moves past the brace that closes the one just read. */
  #code(elements: Element[]): void {
    let before = this.#syntax.nests ? "(" : "";
    for (let depth = 1; depth > 0 && this.#at < this.#text.length; ) {
      const character = this.#text.charAt(this.#at);
      if (this.#take(SPACE) || this.#take(COMMENT)) continue;
      const expectsValue = BEFORE_VALUE.test(before);
      const holdsMarkup = expectsValue && this.#syntax.nests;
      if (holdsMarkup && this.#peek(TAG)) elements.push(this.#element());
      else if (holdsMarkup && this.#sees("<!--")) this.#skipPast("-->");
      else if (character === "`") {
        this.#template(elements);
        before = character;
      } else {
        if (character === "{") depth++;
        if (character === "}") depth--;
        before = this.#take(STRING) || (expectsValue && this.#take(REGEX)) || this.#take(/=>|[\w$]+|[\s\S]/y);
      }
    }
  }

  #template(elements: Element[]): void {
    this.#at++;
    while (this.#at < this.#text.length && !this.#take(/`/y)) {
      if (this.#take(/\$\{/y)) this.#code(elements);
      else this.#take(/\\?[\s\S]/y);
    }
  }
}

export function attributeOf({ attributes }: Element, name: string, text: string): string | undefined {
  const found = attributes.find((attribute) => attribute.name === name);
  return found && (found.value ? text.slice(found.value.start, found.value.end) : "");
}
