import { posix } from "node:path";
import { folderOf } from "@codereach/model";
import { parse } from "yaml";

/** What one Compose file says of one service. */
export interface ComposeEntry {
  name: string;
  /** The other host names under which the containers beside it reach it. */
  aliases: string[];
  /** The folders that it may be built from, the likeliest first; empty for the root. */
  folders: string[];
  /** The name of its image, without registry and tag. */
  image?: string;
  environment: Map<string, string>;
}

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : {};

export const textsIn = (...values: unknown[]): string[] => values.flat().filter((value) => typeof value === "string");

/** Without registry and tag. */
export const imageName = (image: string): string => image.slice(image.lastIndexOf("/") + 1).replace(/[:@].*/, "");

/** `${NAME:-default}` is its default, as it is when nothing is configured. */
const withDefaults = (text: string): string => text.replace(/\$\{\w+:?-([^${}]*)\}/g, "$1");

function environmentOf(written: unknown): Map<string, string> {
  const pairs = Array.isArray(written)
    ? textsIn(written).map((line) => /^([^=]+)=(.*)$/.exec(line)?.slice(1) ?? [])
    : Object.entries(fieldsOf(written));
  return new Map(
    pairs.flatMap(([name, value]) => (name && typeof value === "string" ? [[name, withDefaults(value)]] : [])),
  );
}

function buildFolders(file: string, build: unknown): string[] {
  if (build === undefined || build === null) return [];
  const { context = build, dockerfile } = fieldsOf(build);
  const root = posix.join(folderOf(file), withDefaults(textsIn(context)[0] ?? "."));
  // Services that share one context differ in the folder of their recipe.
  const folders = [...textsIn(dockerfile).map((recipe) => posix.dirname(posix.join(root, recipe))), root];
  return folders.map((folder) => folder.replace(/^\.\/?$|\/$/, ""));
}

function entryOf(file: string, name: string, service: Record<string, unknown>): ComposeEntry {
  const networks = Object.values(fieldsOf(service.networks)).map((network) => fieldsOf(network).aliases);
  return {
    name,
    aliases: textsIn(service.container_name, service.hostname, ...networks).filter((it) => !it.includes("$")),
    folders: buildFolders(file, service.build),
    image: textsIn(service.image).map(withDefaults).map(imageName)[0],
    environment: environmentOf(service.environment),
  };
}

/** The services of one Compose file. A file with an error says nothing. */
export function parseCompose(file: string, text: string): ComposeEntry[] {
  let content: unknown;
  try {
    content = parse(text, { merge: true, logLevel: "error" });
  } catch {
    return [];
  }
  const services = Object.entries(fieldsOf(fieldsOf(content).services));
  return services.map(([name, service]) => entryOf(file, name, fieldsOf(service)));
}
