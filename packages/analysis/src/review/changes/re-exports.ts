import { groupBy } from "@codereach/model";
import { usesOf } from "../uses.js";
import type { Comparison, Side } from "./comparison.js";

/** For each production module, the names that it passes on, and `* from SPECIFIER` for each module that it passes whole. */
function passedOn({ edges, texts, files }: Side): Map<string, string[]> {
  const passed = usesOf(edges).flatMap(({ edge: { kind, path, resolution }, site }) => {
    const line = texts.get(path)?.line(site.line) ?? "";
    const isPackage = path.endsWith("__init__.py") && resolution === "resolved";
    if (files.get(path)?.role !== "PRODUCTION") return [];
    if (kind === "IMPORTS") {
      const isWhole = /\bexport\s*\*/.test(line) || (isPackage && /\bimport\s*\*/.test(line));
      return isWhole ? { path, name: `* from ${site.name}` } : [];
    }
    if (site.form !== "export" && !(isPackage && site.form === "import")) return [];
    const alias = /^\s+as\s+([\p{ID_Continue}$]+)/u.exec(line.slice(site.column - 1 + site.name.length))?.[1];
    return { path, name: alias ?? site.name };
  });
  return new Map([...groupBy(passed, ({ path }) => path)].map(([path, all]) => [path, all.map(({ name }) => name)]));
}

/** What a module exported by a clause and no longer does. No symbol changes, but the public API shrinks. */
export function withdrawnExports({ base, head, edited }: Comparison): string[] {
  const now = passedOn(head);
  const declared = groupBy(head.symbols.values(), ({ path }) => path);
  return [...passedOn(base)].flatMap(([path, names]) => {
    const kept = now.get(path) ?? [];
    const own = (declared.get(path) ?? []).filter(({ exported }) => exported).map((it) => it.qualifiedName);
    // A new `export *` may pass on anything.
    const gainsWhole = kept.some((name) => name.startsWith("*") && !names.includes(name));
    if (!edited.has(path) || !head.files.has(path) || head.files.get(path)?.problem || gainsWhole) return [];
    return names
      .filter((name) => !name.startsWith("_") && !kept.includes(name) && !own.includes(name))
      .map((name) => `${name} in ${path}`);
  });
}
