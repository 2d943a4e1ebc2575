import type { Position, Span } from "@codereach/model";
import protobuf from "protobufjs";

/** Where one declaration is written. */
export interface Statement {
  span: Span;
  /** Where its name is. */
  at: Position;
  /** Its text up to any body or options. */
  head: string;
}

interface Token {
  text: string;
  at: Position;
}

const BLOCKS = ["message", "enum", "service", "rpc"];

function tokensOf(source: string): Token[] {
  const lines = source.split("\n");
  const tokenizer = protobuf.tokenize(source, false);
  const tokens: Token[] = [];
  for (let text = tokenizer.next(); text !== null; text = tokenizer.next()) {
    const { line } = tokenizer;
    const last = tokens.at(-1);
    const from = last?.at.line === line ? last.at.column - 1 + last.text.length : 0;
    tokens.push({ text, at: { line, column: Math.max(lines[line - 1]?.indexOf(text, from) ?? 0, 0) + 1 } });
    // The content of a string and its closing quote follow as two more tokens.
    if (text === '"' || text === "'") for (const _ of [1, 2]) tokenizer.next();
  }
  return tokens;
}

/** The parser keeps no places, so they are taken from its tokens, by each declaration's name inside the package. */
export function statementsIn(source: string): Map<string, Statement> {
  const found = new Map<string, Statement>();
  const open: { name?: string; statement?: Statement }[] = [];
  let words: Token[] = [];
  let brackets = 0;
  for (const token of tokensOf(source)) {
    const { text, at } = token;
    brackets += text === "[" ? 1 : text === "]" ? -1 : 0;
    if (brackets > 0 || text === "]") continue;
    const end = { line: at.line, column: at.column + 1 };
    if (text === "}") {
      const statement = open.pop()?.statement;
      if (statement) statement.span.end = end;
    } else if (text === "{" || text === ";") {
      const [first] = words;
      const equals = words.findIndex((it) => it.text === "=");
      const name = equals > 0 ? words[equals - 1] : BLOCKS.includes(first?.text ?? "") ? words[1] : undefined;
      const head = words
        .map((it) => it.text)
        .join(" ")
        .replace(/ (?=[),<>])|(?<=[(<]) |(?<=^rpc \w+) /g, "");
      const isNamed = first && name && first.text !== "option";
      const statement = isNamed ? { span: { start: first.at, end }, at: name.at, head } : undefined;
      if (statement) found.set([...open.flatMap((it) => it.name ?? []), name?.text].join("."), statement);
      if (text === "{") open.push({ name: statement && name?.text, statement });
    } else {
      words.push(token);
      continue;
    }
    words = [];
  }
  return found;
}
