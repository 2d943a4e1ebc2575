import { groupBy } from "@codereach/model";
import { bindingOf } from "../language-rules.js";
import { usesOf } from "../uses.js";
import type { Comparison, Side } from "./comparison.js";

/** For each production module, the names that it passes on, and `* from SPECIFIER` for each module that it passes whole. */
function passedOn({ edges, texts, files }: Side): Map<string, string[]> {
  const passed = usesOf(edges).flatMap(({ edge, site }) => {
    const { kind, path, resolution } = edge;
    if (files.get(path)?.role !== "PRODUCTION") return [];
    const { publishesImports, reExportsAll, importAlias } = bindingOf(path);
    const line = texts.get(path)?.line(site.line) ?? "";
    if (kind === "IMPORTS") return reExportsAll?.(line, edge) ? { path, name: `* from ${site.name}` } : [];
    const isPublished = site.form === "import" && resolution === "resolved" && publishesImports?.(path);
    if (site.form !== "export" && !isPublished) return [];
    const after = line.slice(site.column - 1 + site.name.length);
    const [, keyword, alias] = /^\s+(\w+)\s+([\p{ID_Continue}$]+)/u.exec(after) ?? [];
    return { path, name: (keyword === importAlias?.keyword && alias) || site.name };
  });
  return new Map([...groupBy(passed, ({ path }) => path)].map(([path, all]) => [path, all.map(({ name }) => name)]));
}

/** What a module exported by a clause and no longer does. No symbol changes, but the public API shrinks. */
export function withdrawnExports({ base, head, edited }: Comparison): { name: string; path: string }[] {
  const now = passedOn(head);
  const declared = groupBy(head.symbols.values(), ({ path }) => path);
  return [...passedOn(base)].flatMap(([path, names]) => {
    const kept = now.get(path) ?? [];
    const own = (declared.get(path) ?? []).filter(({ exported }) => exported).map((it) => it.qualifiedName);
    // A module that is newly passed on whole may hold any name.
    const gainsWhole = kept.some((name) => name.startsWith("*") && !names.includes(name));
    if (!edited.has(path) || !head.files.has(path) || head.files.get(path)?.problem || gainsWhole) return [];
    return names
      .filter((name) => !bindingOf(path).internalNames?.test(name) && !kept.includes(name) && !own.includes(name))
      .map((name) => ({ name, path }));
  });
}
