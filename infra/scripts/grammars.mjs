// A grammar's package holds its C source and binaries for six systems, up to 90 MB. The product needs only its WebAssembly.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** @type {Record<string, string>} The one file that is needed of a package with many grammars. */
const TAKEN_FROM = { "node_modules/@repomix/tree-sitter-wasms": "tree-sitter-swift.wasm" };

/**
 * The folders of the grammars that packages/languages depends on.
 * @param {string} root
 */
export function grammarFolders(root) {
  const { dependencies } = JSON.parse(readFileSync(join(root, "packages/languages/package.json"), "utf8"));
  return Object.keys(dependencies)
    .filter((name) => basename(name).startsWith("tree-sitter-"))
    .map((name) => `node_modules/${name}`);
}

/**
 * The files of one grammar in dist/, which are named after its package.
 * @param {string} root
 * @param {string} folder
 * @returns {[name: string, content: string | Buffer][]}
 */
export function grammarFiles(root, folder) {
  const name = `grammars/${folder.replace("node_modules/", "")}`;
  const files = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).sort();
  const read = (/** @type {string} */ ending) => {
    const file = files.find((path) => path.endsWith(ending) && !path.includes("node_modules"));
    return file && readFileSync(join(root, folder, file));
  };
  const code = read(TAKEN_FROM[folder] ?? ".wasm");
  if (!code) throw new Error(`${folder} has no WebAssembly, so it cannot be shipped.`);
  /** @type {{ type: string, named: boolean, children?: object, fields?: object }[]} */
  const types = JSON.parse(read("node-types.json")?.toString() ?? "[]");
  const leaves = types.filter(({ named, children, fields = {} }) => named && !children && !Object.keys(fields).length);
  return [
    [`${name}.wasm`, code],
    [`${name}.leaves.json`, JSON.stringify(leaves.map(({ type }) => type))],
  ];
}
