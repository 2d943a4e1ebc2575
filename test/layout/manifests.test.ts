import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageOf, ROOT, read, sourcesIn, WORKSPACES } from "./sources.js";

const product = JSON.parse(read("package.json"));
const imported = new Set(
  [...WORKSPACES.map(({ folder }) => `${folder}/src`), "test", "infra"].flatMap(sourcesIn).flatMap((it) => it.imports),
);

test.each(WORKSPACES)("$name declares what it imports, and nothing that it does not use", ({ manifest, sources }) => {
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const used = new Set(sources.flatMap(({ imports }) => imports.flatMap((specifier) => packageOf(specifier) ?? [])));
  expect([...used].filter((name) => !declared.includes(name))).toEqual([]);
  // A grammar or a data file is loaded by name, without an import.
  const isNamed = (name) => sources.some(({ text }) => text.includes(`"${name}"`) || text.includes(`"${name}/`));
  expect(declared.filter((name) => !isNamed(name))).toEqual([]);
});

test.each(WORKSPACES)("$name lists its exports, and each is used", ({ folder, manifest }) => {
  const faulty = Object.entries<string>(manifest.exports ?? {}).filter(
    ([subpath, file]) => !existsSync(join(ROOT, folder, file)) || !imported.has(manifest.name + subpath.slice(1)),
  );
  expect(faulty).toEqual([]);
});

test("a library has one version in all manifests", () => {
  const ranges = { ...product.devDependencies, ...product.dependencies };
  for (const { name, manifest } of WORKSPACES) {
    for (const [library, range] of Object.entries(manifest.dependencies ?? {})) {
      ranges[library] ??= range;
      expect(range, `${library} in ${name}`).toBe(ranges[library]);
    }
  }
});
