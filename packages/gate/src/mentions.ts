import { eitherText, fromProfiles } from "@codereach/languages";
/** A piece of a request that looks like code rather than prose. */
export interface Mention {
  shape: "name" | "path" | "literal" | "regex";
  /** Without its quotes. */
  text: string;
  start: number;
  end: number;
}

/**
 * What stands for each shape in the text that rules read. A rule can then ask for a shape, and a word inside a name or
 * a quotation never sets one off.
 */
export const MASKS = { name: "\uE000", path: "\uE001", literal: "\uE002", regex: "\uE002" } as const;

const TEXT_EXTENSIONS = "jsonc?|ya?ml|toml|xml|md|rst|txt|cfg|ini|html|css|sh|sql|lock|properties";
const fileName = fromProfiles((profiles) => {
  const own = eitherText(
    profiles.flatMap(({ extensions, files }) => [...extensions, ...(files?.otherExtensions ?? [])]),
  );
  return new RegExp(String.raw`^[\w.*-]*(?:${own}|\.(?:${TEXT_EXTENSIONS}))(?::\d+(?:[-:]\d+)?)?$`);
});
const QUOTED = /`([^`]+)`|"([^"]+)"|“([^”]+)”|(?<![\p{L}\p{N}])['‘]([^'’]+)['’](?![\p{L}\p{N}])/u;
const REGEX = /(?<!\S)\/([^/]{0,80}[\\|[^$+*][^/]{0,80})\/[a-z]?(?![^\s?.,])/;
const TOKEN = /[^\s`"“]+/;
const PIECE = new RegExp([QUOTED, REGEX, TOKEN].map(({ source }) => source).join("|"), "gu");

const NAME = /^@?#?[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.#?|::|#|->)[\p{L}_$][\p{L}\p{N}_$]*)*(?:\([\w$.,<>[\] ]*\))?$/u;
const CODE_CASED = /[_$@#(]|\p{L}\p{N}*(?:\.|::)\p{L}|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u;
const ABBREVIATION = /^(?:e\.g|i\.e|vs|etc|and\/or|i\/o)$/i;

function shapeOf(token: string): Mention["shape"] | null {
  if (ABBREVIATION.test(token)) return null;
  if (
    /^\w+:\/\/|^--\w|^\/\/\w|^(?:application|text|image|multipart)\/[\w.+-]+$|\w\.(?:com|org|net|io)$|^\p{Lu}\w+\/\d/u.test(
      token,
    )
  )
    return "literal";
  if (/\.\w+(?:::|#)\p{L}[\w.:]*$/u.test(token)) return "name";
  // `Context.json` may be a file or a member; only a source file's name is often one capitalised word.
  if (fileName().test(token) && !/^\p{Lu}\p{Ll}\w*\.(?:json|html|xml|css|mod|lock)$/u.test(token)) return "path";
  if (/^[\p{L}\p{N}_.@*{},:#~-]*(?:\/[\p{L}\p{N}_.@*{},:#~-]*)+$/u.test(token) && /[\p{L}*]/u.test(token))
    return "path";
  return NAME.test(token) && CODE_CASED.test(token) ? "name" : null;
}

/** A word of prose sheds the punctuation around it, but `run()` keeps its brackets. */
function trimmed(token: string): { text: string; offset: number } {
  const offset = /^[([]*/.exec(token)?.[0].length ?? 0;
  let text = token.slice(offset).replace(/(?:['’]s)?[?!.,;:]*$/, "");
  if (!text.includes("(")) text = text.replace(/[)\]?!.,;:]+$/, "");
  return { text, offset };
}

export function mentionsIn(text: string): Mention[] {
  const mentions: Mention[] = [];
  for (const match of text.matchAll(PIECE)) {
    const [whole, code, double, curly, single, regex] = match;
    const place = { start: match.index, end: match.index + whole.length };
    const quoted = double ?? curly ?? single;
    if (regex) mentions.push({ shape: "regex", text: regex, ...place });
    else if (quoted) mentions.push({ shape: "literal", text: quoted, ...place });
    else if (code)
      mentions.push({ shape: shapeOf(code) ?? (NAME.test(code) ? "name" : "literal"), text: code, ...place });
    else {
      const { text: token, offset } = trimmed(whole);
      const shape = shapeOf(token);
      const start = match.index + offset;
      if (shape) mentions.push({ shape, text: token, start, end: start + token.length });
    }
  }
  return mentions;
}

/** The text at its own length, with each mention written as its mask. */
export function masked(text: string, mentions: readonly Mention[]): string {
  let result = "";
  for (const { shape, start, end } of mentions) {
    result += text.slice(result.length, start) + MASKS[shape].repeat(end - start);
  }
  return result + text.slice(result.length);
}
