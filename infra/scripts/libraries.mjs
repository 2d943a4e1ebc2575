import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The libraries that a bundle's inputs belong to.
 * @param {string[]} inputs
 */
export function librariesOf(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  return [...folders].sort().map((folder) => ({ folder, name: folder.replace(/^.*node_modules\//, "") }));
}

/**
 * The licence of each library that has a file among a bundle's inputs, since the bundle is a copy of them.
 * @param {string} root
 * @param {string[]} inputs
 */
export function licencesOf(root, inputs) {
  return librariesOf(inputs)
    .map(({ folder, name }) => {
      const read = (/** @type {string} */ file) => readFileSync(join(root, folder, file), "utf8");
      const { version, license } = JSON.parse(read("package.json"));
      const notices = readdirSync(join(root, folder)).filter((file) => /^(licen[cs]e|notice)\b/i.test(file));
      return [`${name} ${version} (${license})`, ...notices.map(read)].join("\n\n");
    })
    .join(`\n\n${"=".repeat(80)}\n\n`);
}
