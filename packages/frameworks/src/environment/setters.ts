import { isMap, isScalar, isSeq, type Node, parseAllDocuments, visit } from "yaml";
import { blanked } from "../html/links.js";
import { COMPOSE_FILE, IMAGE_RECIPE, MANIFEST_FILE } from "../services.js";
import { namesAt, type Written } from "./reads.js";

/** `end` is the offset after its value. */
export type Setter = Written & { end: number };

const ENV_FILE =
  /(?:^|\/)(?:\.?env(?:[._-](?:example|sample|template|dist|defaults)[\w.-]*)|\.env[\w.-]*|[^/]+\.env(?:\.\w+)?)$/;
const WORKFLOW = /(?:^|\/)(?:\.github\/workflows\/[^/]+|\.gitlab-ci|\.circleci\/config)\.ya?ml$/;
const BLOCKS = ["env", "environment", "variables"];

const toLineEnd = (text: string, found: Written): Setter => ({
  ...found,
  end: found.offset + text.slice(found.offset).search(/$/m),
});

const inEnvFile = (text: string): Setter[] =>
  namesAt(text, /^[ \t]*(?:export[ \t]+)?([A-Za-z_]\w*)[ \t]*=/dgm).map((it) => toLineEnd(text, it));

/** `ENV A=1 B=2` may go on over several lines, and `ENV A 1` sets one. */
const inRecipe = (text: string): Setter[] =>
  namesAt(blanked(text, /^[ \t]*#.*/gm), /^[ \t]*ENV[ \t]+((?:\\[ \t]*\n|.)*)/dgim)
    .flatMap(({ name: rest, offset }) =>
      namesAt(blanked(rest, /"(?:[^"\\]|\\.)*"|'[^']*'/g), /(?:^(?=\w+[ \t])|(?<!\S)(?=\w+=))(\w+)/dg, offset),
    )
    .map((it) => toLineEnd(text, it));

/** A block is a map, a list of `NAME=value`, or a list of objects that have a `name`. */
function inBlock(text: string, block: unknown): Setter[] {
  const named = (key: unknown, whole: unknown): Setter[] => {
    const name = isScalar(key) ? /^[A-Za-z_]\w*(?==|$)/.exec(String(key.value))?.[0] : undefined;
    const offset = name && isScalar(key) ? text.indexOf(name, key.range?.[0]) : -1;
    return name && offset >= 0
      ? [{ name, offset, end: Math.max((whole as Node | null)?.range?.[1] ?? 0, offset + name.length) }]
      : [];
  };
  if (isMap(block)) return block.items.flatMap(({ key, value }) => named(key, value));
  return isSeq(block) ? block.items.flatMap((item) => named(isMap(item) ? item.get("name", true) : item, item)) : [];
}

function inYaml(text: string): Setter[] {
  const found: Setter[] = [];
  for (const document of /\b(?:env|environment|variables|data)["']?:/.test(text)
    ? parseAllDocuments(text, { logLevel: "silent" })
    : []) {
    if (isMap(document.contents) && document.get("kind") === "ConfigMap")
      found.push(...inBlock(text, document.get("data")));
    // Compose shares variables through anchors, which stand outside any service.
    const shared = new Set<string>();
    visit(document, {
      Pair(_, { key, value }) {
        if (!isScalar(key) || !BLOCKS.includes(String(key.value))) return;
        found.push(...inBlock(text, value));
        visit(value as Node | null, { Alias: (__, { source }) => void shared.add(source) });
      },
    });
    visit(document, {
      Collection: (_, node) => void (shared.has(node.anchor ?? "") && found.push(...inBlock(text, node))),
    });
  }
  return found;
}

/** The kinds of file that set variables. Those that say most about a variable come first. */
export const SETTERS: readonly [path: RegExp, read: (text: string) => Setter[]][] = [
  [ENV_FILE, inEnvFile],
  [COMPOSE_FILE, inYaml],
  [IMAGE_RECIPE, inRecipe],
  [new RegExp(`^(?!\\.github/).*${MANIFEST_FILE.source}`, "i"), inYaml],
  [WORKFLOW, inYaml],
];
