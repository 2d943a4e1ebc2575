import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { ts } from "ts-morph";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");

export const sourceOf = (path: string, text = read(path)) => ({
  path,
  text,
  isTest: path.endsWith(".test.ts") || path.startsWith("test/"),
  imports: ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName),
});
export type Source = ReturnType<typeof sourceOf>;

export const sourcesIn = (folder: string): Source[] =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(tsx?|m?js)$/.test(path))
    .map((path) => sourceOf(posix.join(folder, path.replaceAll("\\", "/"))));

export const WORKSPACES = ["packages", "services"].flatMap((parent) =>
  readdirSync(join(ROOT, parent)).map((name) => ({
    name,
    folder: `${parent}/${name}`,
    manifest: JSON.parse(read(`${parent}/${name}/package.json`)),
    sources: sourcesIn(`${parent}/${name}/src`).filter(({ isTest }) => !isTest),
  })),
);

/** `@scope/name` or `name`; undefined for a relative import and for Node's own modules. */
export const packageOf = (specifier: string): string | undefined =>
  /^(?!\.|node:)(@[^/]+\/)?[^/]+/.exec(specifier)?.[0];
