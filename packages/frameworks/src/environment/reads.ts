import { blanked } from "../html/links.js";

/** The name of a variable, and where a file writes it. */
export interface Written {
  name: string;
  offset: number;
}

const NAME = "[A-Za-z_]\\w*";
const QUOTED = `\\s*["'\`](${NAME})["'\`]\\s*[,)\\]]`;
const OBJECT = "\\b(?:process|import\\.meta|Bun)\\.env";

/** The first group of each is the name. */
const READS = [
  `${OBJECT}[?!]?\\.(${NAME})\\b(?!\\()`,
  `(?:${OBJECT}(?:\\?\\.)?|\\benviron)\\[${QUOTED}`,
  `\\b(?:[gG]etenv|secure_getenv|LookupEnv|[sS]etenv|GetEnvironmentVariable|(?:environ|Deno\\.env)\\.(?:get|setdefault|pop)|env::var(?:_os)?|(?:option_)?env!)\\(${QUOTED}`,
  // A helper such as `envInt("PORT", 80)`, `env.bool("DEBUG")` or `mustMapEnv(&address, "ADDRESS")`.
  `(?:(?<![A-Za-z])env|Env)(?!elop)\\w*(?:\\.\\w+)?\\((?:[&\\w.]+,)?\\s*["']([A-Z][A-Z\\d_]+)["']\\s*[,)]`,
  `\\bconfigService\\.get(?:OrThrow)?(?:<[^()\\n]*>)?\\(\\s*["']([A-Z][A-Z\\d_]+)["']`,
  // A tag of a struct's field.
  `[\` ]env(?:config)?:"(${NAME})[",]`,
].map((source) => new RegExp(source, "dg"));
const BY_CONSTANT = new RegExp(
  `(?:\\b(?:[gG]etenv|LookupEnv|environ\\.get|env::var)\\(|\\benviron\\[|${OBJECT}\\[)(${NAME})\\s*[,)\\]]`,
  "dg",
);
const CONSTANT = new RegExp(`\\b(${NAME})(?:: ?&?\\w+)?[ \\t]*=[ \\t]*["']([A-Z][A-Z\\d_]+)["'];?$`, "gm");
const UNPACKING = new RegExp(`\\{([^{}]*)\\}\\s*=\\s*${OBJECT}\\b(?![.[?])`, "dg");
const UNPACKED = new RegExp(`(?:^|,)\\s*(${NAME})`, "dg");
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/?\*(?=[\s*])|#(?=\s)).*/gm;

/** The first group of each match. */
export const namesAt = (text: string, pattern: RegExp, start = 0): Written[] =>
  Array.from(text.matchAll(pattern), ({ 1: name = "", indices }) => ({
    name,
    offset: start + (indices?.[1]?.[0] ?? 0),
  }));

/** The variables that source code names. The text is enough for that, so no language has to keep its facts. */
export function readsIn(source: string): Written[] {
  const text = blanked(source, COMMENT_LINE);
  const indirect = namesAt(text, BY_CONSTANT);
  const constants = new Map(indirect.length > 0 ? Array.from(text.matchAll(CONSTANT), (it) => [it[1], it[2]]) : []);
  return [
    ...indirect.flatMap(({ name: constant, offset }) => {
      const name = constants.get(constant);
      return name ? { name, offset } : [];
    }),
    ...READS.flatMap((pattern) => namesAt(text, pattern)),
    ...namesAt(text, UNPACKING).flatMap(({ name: list, offset }) => namesAt(list, UNPACKED, offset)),
  ];
}

/** The variables that a file of settings names as `${NAME}` or `${NAME:default}`. */
export const placeholdersIn = (text: string): Written[] =>
  namesAt(blanked(text, /^[ \t]*#.*/gm), /\$\{([A-Z][A-Z\d_]*)[:}]/dg);
