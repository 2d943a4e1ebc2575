import { anyOf } from "@codereach/model";

/** A token of the text as it is written, before anything is blanked. */
export interface Token {
  text: string;
  start: number;
  /** No token stands before it on its line. */
  startsLine: boolean;
}

export interface Lexed {
  code: Token[];
  /** Each starts with its `#`. */
  directives: Token[][];
  /** The offsets of the backslashes that join two lines. */
  splices: number[];
}

export const COMMENT = /\/\/(?:.*\\\r?\n)*.*|\/\*[\s\S]*?(?:\*\/|$)/;
const RAW_STRING = /R"\([\s\S]*?(?:\)"|$)|R"[^\s()\\]{1,16}\([\s\S]*?(?:\)[^\s()\\"]{1,16}"|$)/;
const QUOTED = /"(?:[^"\\\n]|\\\r?[\s\S])*"|(?<!\b\d\w{0,20})'(?:[^'\\\n]|\\.){1,10}'/;

export const LITERAL = anyOf(RAW_STRING, QUOTED);
export const OPAQUE = anyOf(COMMENT, LITERAL);

const NUMBER = /\.?\d(?:[eEpP][+-]|'(?=\w)|[\w.])*/;
const WORD = /[A-Za-z_$\u00aa-\ud7ff][\w$\u00aa-\ud7ff]*/;
const MARK = /::|->|##|\.\.\.|&&|\|\||<<|[=!<>]=|\\\r?\n|\n|\S/;
const PREFIXED = new RegExp(`(?:u8|[uUL])?(?:${LITERAL.source})`);
const TOKEN = new RegExp(anyOf(COMMENT, PREFIXED, NUMBER, WORD, MARK), "g");

export function lex(source: string): Lexed {
  const lexed: Lexed = { code: [], directives: [], splices: [] };
  let list = lexed.code;
  let startsLine = true;
  for (const { 0: text, index: start } of source.matchAll(TOKEN)) {
    if (text === "\n") {
      list = lexed.code;
      startsLine = true;
    } else if (text[0] === "\\") lexed.splices.push(start);
    else if (!text.startsWith("//") && !text.startsWith("/*")) {
      if (text === "#" && startsLine) {
        list = [];
        lexed.directives.push(list);
      }
      list.push({ text, start, startsLine });
      startsLine = false;
    }
  }
  return lexed;
}

export const endOf = ({ start, text }: Token): number => start + text.length;

export const isWord = (text: string): boolean => /^[A-Za-z_$\u00aa-\ud7ff]/.test(text) && !/["']$/.test(text);
