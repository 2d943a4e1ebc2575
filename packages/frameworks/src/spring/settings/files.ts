import type { Position } from "@codereach/model";
import { isMap, isScalar, isSeq, parseAllDocuments } from "yaml";
import { positionsIn } from "../../html/positions.js";

/** One line of a settings file, with its key written out: `spring.cloud.gateway.routes[0].uri`. */
export interface Setting {
  key: string;
  value: string;
  path: string;
  at: Position;
  /** It holds whichever profile is active. */
  isDefault: boolean;
}

/** A build tool copies these to the class path, or they lie in the folder that the application starts in. */
export const SETTINGS_FILE = /(?:^|\/)(?:application|bootstrap)(-[^/]+)?\.(?:ya?ml|properties)$/;

const PROFILE = /^spring\.(?:profiles|config\.activate\.[\w-]+)(?:\[\d+\])?$/;
const PROPERTY = /^[ \t]*([^\s#!=:][^\s=:]*)[ \t]*[=:]?[ \t]*((?:\\\n|.)*)|^[#!]---$/dgm;

type Entry = Pick<Setting, "key" | "value"> & { offset: number };

function propertyDocuments(text: string): Entry[][] {
  const documents: Entry[][] = [[]];
  for (const { 1: key, 2: value = "", indices } of text.matchAll(PROPERTY)) {
    const plain = value.replace(/\\\n\s*/g, "").replace(/\\([:=])/g, "$1");
    if (key) documents.at(-1)?.push({ key, value: plain.trim(), offset: indices?.[1]?.[0] ?? 0 });
    else documents.push([]);
  }
  return documents;
}

function flattened(node: unknown, key: string, offset: number): Entry[] {
  const startOf = (it: unknown): number => (isScalar(it) ? it.range?.[0] : undefined) ?? offset;
  if (isMap(node))
    return node.items.flatMap((pair) => flattened(pair.value, `${key}${key && "."}${pair.key}`, startOf(pair.key)));
  if (isSeq(node)) return node.items.flatMap((item, index) => flattened(item, `${key}[${index}]`, startOf(item)));
  return isScalar(node) && key ? [{ key, value: String(node.value ?? ""), offset }] : [];
}

export function parseSettings(path: string, text: string): Setting[] {
  const documents = path.endsWith(".properties")
    ? propertyDocuments(text)
    : parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false }).map((it) => flattened(it.contents, "", 0));
  const positionOf = positionsIn(text);
  const isForAll = !SETTINGS_FILE.exec(path)?.[1] && !/(?:^|\/)src\/test\//.test(path);
  return documents.flatMap((entries) => {
    const isDefault = isForAll && !entries.some(({ key }) => PROFILE.test(key));
    return entries.map(({ key, value, offset }) => ({ key, value, path, at: positionOf(offset), isDefault }));
  });
}
