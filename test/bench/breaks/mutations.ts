import { closeOf, Lines, type SymbolRow, type Syntax } from "@codereach/model";

export const KINDS = ["remove", "rename", "parameters", "results", "visibility"] as const;
type Kind = (typeof KINDS)[number];

/** A function's text, cut at its name and at its parentheses, which belong to no part. */
interface Parts {
  before: string;
  name: string;
  generics: string;
  parameters: string;
  after: string;
}

type Edit = (parts: Parts, symbol: SymbolRow) => Partial<Parts>;

const first =
  (parameter: string): Edit =>
  ({ parameters }) => ({
    parameters: parameters.trim() ? `${parameter}, ${parameters}` : parameter,
  });

const C_EDITS = {
  parameters: ({ parameters }: Parts) => ({
    parameters: /^\s*(void)?\s*$/.test(parameters) ? "int extra" : `int extra, ${parameters}`,
  }),
  results: () => ({}),
  visibility: () => ({}),
};

const EDITS: Record<string, Record<Exclude<Kind, "remove" | "rename">, Edit>> = {
  typescript: {
    parameters: first("extra: number"),
    results: ({ after }) => ({ after: after.replace(/^: [^{=\n]+ (\{|=>)/, ": Date $1") }),
    visibility: ({ before }, { kind }) => ({
      before:
        kind === "METHOD"
          ? before.replace(/^(\s*)(public |protected |private )?/, "$1private ")
          : before.replace("export ", ""),
    }),
  },
  c: C_EDITS,
  cpp: C_EDITS,
  java: {
    parameters: first("int extra"),
    results: ({ before, name }) => ({
      before: before.replace(/(?<= )(?!void )[\w.]+(<[^()]*>)?(\[\])? $/, (type) =>
        name.length % 2 === 0 ? "void " : type === "String " ? "int " : "String ",
      ),
    }),
    visibility: ({ before }) => ({ before: before.replace(/\b(public|protected) /, "private ") }),
  },
  csharp: {
    parameters: ({ parameters }) => ({
      parameters: /^\s*this /.test(parameters)
        ? parameters.replace(/^[^,<]*(<[^()]*?>+\?? \w+)?/, "$&, System.Guid extra")
        : `System.Guid extra${parameters.trim() && ", "}${parameters}`,
    }),
    results: () => ({}),
    visibility: ({ before }) => ({ before: before.replace(/\b(public|protected|internal)( internal)? /, "private ") }),
  },
  kotlin: {
    parameters: first("extra: java.util.UUID"),
    results: () => ({}),
    visibility: ({ before }) => ({
      before: /\b(private|override|open|abstract|expect|actual)\b/.test(before)
        ? before
        : before.replace(/\b(public|protected|internal) /, "").replace(/\bfun /, "private fun "),
    }),
  },
  go: {
    parameters: first("extra int"),
    results: ({ after, name }) => ({
      after: after.replace(/^ ([\w.*[\]]+) \{/, (_, type) =>
        name.length % 2 === 0 ? ` (${type}, error) {` : type === "string" ? " int {" : " string {",
      ),
    }),
    visibility: ({ name }) => ({ name: name[0].toLowerCase() + name.slice(1) }),
  },
  rust: {
    parameters: ({ parameters }) => ({
      parameters: parameters.replace(
        /^(\s*[&\w' ]*\bself\b,?)?/,
        (self) => `${self.replace(/self$/, "self,")}extra: u8, `,
      ),
    }),
    // A review does not check Rust's types.
    results: () => ({}),
    visibility: ({ before }) => ({ before: before.replace(/\bpub(\(\w+\))? /, "") }),
  },
  python: {
    parameters: ({ parameters }) => ({
      parameters: parameters.replace(/^(\s*(self|cls)\b)?,?/, (own, self) =>
        self ? `${self}, extra,` : `${own}extra,`,
      ),
    }),
    results: ({ after }) => ({ after: after.replace(/^ -> (?!None)[^:\n]+:/, " -> bytes:") }),
    visibility: ({ name }) => ({ name: `_${name}` }),
  },
};

/** The file with one function changed and no line moved; null where this kind of change does not apply. */
export function mutate(language: string, syntax: Syntax, text: string, symbol: SymbolRow, kind: Kind): string | null {
  const lines = new Lines(text);
  const start = lines.offsetOf(symbol.startLine);
  const end = lines.offsetOf(symbol.endLine) + lines.line(symbol.endLine).length;
  // A removal must not take half of an `#if` along.
  if (kind === "remove" && /^\s*#\s*(if|el|endif)/m.test(text.slice(start, end))) return null;
  if (kind === "remove") return text.slice(0, start) + "\n".repeat(symbol.endLine - symbol.startLine) + text.slice(end);
  const nameAt = lines.offsetOf(symbol.nameLine) + symbol.nameColumn - 1;
  const open = text.indexOf("(", nameAt);
  const close = closeOf(text, open, syntax);
  if (close === null || close > end) return null;
  const parts: Parts = {
    before: text.slice(start, nameAt),
    name: symbol.name,
    generics: text.slice(nameAt + symbol.name.length, open),
    parameters: text.slice(open + 1, close),
    after: text.slice(close + 1, end),
  };
  const edit = kind === "rename" ? { name: `${symbol.name}Anew` } : EDITS[language][kind](parts, symbol);
  const { before, name, generics, parameters, after } = { ...parts, ...edit };
  const mutated = `${text.slice(0, start)}${before}${name}${generics}(${parameters})${after}${text.slice(end)}`;
  return mutated === text ? null : mutated;
}
