import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { grouped } from "./caveats.js";
import { messageOf } from "./errors.js";
import { pathMatcher } from "./globs.js";
import { NO_PROJECT_SETTINGS, type ProjectSettings } from "./project-settings.js";

const PATTERN_KEYS = ["exclude", "include", "tests", "generated", "entryPoints"] as const;
export const PROJECT_KEYS = [...PATTERN_KEYS, "sourceRoots", "aliases"] as const;

const MAX_CHARACTERS = 50_000;
const MAX_ITEMS = 200;
const MAX_ITEM_LENGTH = 300;
const ALL_IGNORED = "Until then, the whole file is ignored.";

/** Undoes what copying from a web page adds: no-break spaces in the syntax, and a Markdown fence. Lines keep their numbers. */
export const yamlAsTyped = (source: string): string =>
  source
    .replace(/\r+\n?/g, "\n")
    .replace(/(?<=^|[:,-])[ \u00a0]+/gm, (spaces) => " ".repeat(spaces.length))
    .replace(/^```\w* *$/gm, "");

function faultOfPath(path: string, isPattern: boolean): string | undefined {
  if (path.length > MAX_ITEM_LENGTH) return `This is longer than ${MAX_ITEM_LENGTH} characters.`;
  if (/^[“”‘’]|[“”‘’]$/.test(path)) return "Use straight quotes.";
  if (/(?:^|\/)\.\.(?:\/|$)|^~\/|^[A-Za-z]:[\\/]|\p{Cc}/u.test(path)) return "Give a path inside the repository.";
  if (/\\[\w.]/.test(path)) return "Separate folders with /.";
  if (!isPattern) return undefined;
  if (path.startsWith("!")) return "A pattern cannot be negated. List only what is meant.";
  try {
    pathMatcher([path]);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** A mistake costs only the entry that holds it, unless the text is not YAML at all. */
export function parseProjectFile(text: string): ProjectSettings {
  const unread = (mistake: string): ProjectSettings => ({
    ...NO_PROJECT_SETTINGS,
    mistakes: [`${mistake} ${ALL_IGNORED}`],
  });
  if (text.length > MAX_CHARACTERS) return unread(`It has over ${grouped(MAX_CHARACTERS)} characters. Shorten it.`);
  const lineCounter = new LineCounter();
  // The failsafe schema keeps every value as text, so that the folder 1.10 does not become 1.1.
  const document = parseDocument(yamlAsTyped(text), { schema: "failsafe", prettyErrors: false, lineCounter });
  const at = (offset = 0): string => `Line ${Math.max(1, lineCounter.linePos(offset).line)}:`;
  const [error] = document.errors;
  if (error) {
    const cause = error.code === "MULTIPLE_DOCS" ? "a second document starts here" : error.message.replace(/: .*/s, "");
    return unread(`${at(error.pos[0])} This is not valid YAML (${cause}). Correct it.`);
  }

  const mistakes: string[] = [];
  const refuse = (node: unknown, message: string): [] => {
    mistakes.push(`${at(isNode(node) ? node.range?.[0] : 0)} ${message}`);
    return [];
  };
  const resolved = (node: unknown): unknown => (isAlias(node) && node.resolve(document)) || node;
  const textOf = (node: unknown): string => (isScalar(node) ? String(node.value ?? "").trim() : "");
  const isEmpty = (node: unknown): boolean =>
    !node || (isScalar(node) && !node.tag && /^(?:|~|null)$/.test(textOf(node)));
  const limited = <T>(node: unknown, items: T[]): T[] => {
    if (items.length > MAX_ITEMS) refuse(node, `Only the first ${MAX_ITEMS} entries are read. Use fewer.`);
    return items.slice(0, MAX_ITEMS);
  };
  const pathsIn = (written: unknown, isPattern: boolean): string[] => {
    const node = resolved(written);
    return limited(node, isSeq(node) ? node.items.map(resolved) : [node]).flatMap((item) => {
      if (isEmpty(item)) return [];
      if (isAlias(item) || (isScalar(item) && !textOf(item)))
        return refuse(item, "A value that starts with * or ! needs quotes around it.");
      const fault = isScalar(item) ? faultOfPath(textOf(item), isPattern) : "Give a path, or a list of paths.";
      return fault ? refuse(item, fault) : textOf(item);
    });
  };
  const pairsIn = (node: unknown, message: string) =>
    isMap(node) ? limited(node, node.items) : isEmpty(node) ? [] : refuse(node, message);

  const settings = { ...NO_PROJECT_SETTINGS, mistakes };
  const keys = `The keys are ${PROJECT_KEYS.join(", ")}.`;
  for (const { key, value } of pairsIn(document.contents, `Write each setting as \`key: value\`. ${keys}`)) {
    const name = PROJECT_KEYS.find((known) => known === textOf(key));
    if (name === "aliases") {
      settings.aliases = pairsIn(resolved(value), 'Write each alias as `"@": src`.').flatMap((alias) => {
        if (!textOf(alias.key) || isEmpty(alias.value)) return refuse(alias.key, "An alias needs a name and a path.");
        return { name: textOf(alias.key), targets: pathsIn(alias.value, false) };
      });
    } else if (name) settings[name] = pathsIn(value, name !== "sourceRoots");
    else if (textOf(key) !== "$schema") refuse(key, `\`${textOf(key).slice(0, 40)}\` is unknown. ${keys}`);
  }
  return settings;
}
