import { groupBy, occurrencesOf, receiverOf } from "@codereach/model";
import type { Comparison } from "../changes/comparison.js";
import { bindingOf, syntaxOf } from "../language-rules.js";
import { type Use, usesOf } from "../uses.js";

/** Uses of a name that the base imported from outside the index, and that nothing in the head's file supplies. */
export function usesOfDroppedImports({ base, head, edited, lineMap }: Comparison): Use[] {
  const baseEdges = groupBy(base.edges, (edge) => edge.path);
  return [...groupBy(head.edges, (edge) => edge.path)].flatMap(([path, edges]) => {
    const [was, lines] = [base.texts.get(path), head.texts.get(path)];
    const { wildcardImport, importedName } = bindingOf(path);
    if (!edited.has(path) || !was || !lines || head.files.get(path)?.problem || wildcardImport?.test(lines.text)) {
      return [];
    }
    const earlier = usesOf(baseEdges.get(path) ?? []).filter(({ edge }) => edge.kind !== "IMPORTS");
    const namesOf = (resolution: string): Set<string> =>
      new Set(
        earlier
          .filter(({ edge }) => edge.resolution === resolution)
          .map(({ site }) => receiverOf(was, site).split(".")[0] || site.name),
      );
    const [external, unknown] = [namesOf("external"), namesOf("unresolved")];
    // A type from outside may have no edge but that of its import.
    for (const { edge, site } of usesOf(baseEdges.get(path) ?? [])) {
      const isOutside = edge.resolution === "external" && (edge.kind === "IMPORTS" || site.form === "import");
      if (isOutside && importedName) external.add(importedName(site.name));
    }
    const uses = usesOf(edges);
    const importLines = new Set(uses.filter(({ edge }) => edge.kind === "IMPORTS").map(({ site }) => site.line));
    // An import from a library that no manifest shows is unresolved, and binds its name all the same.
    for (const { edge, site } of uses) {
      if (importedName && (edge.kind === "IMPORTS" || site.form === "import")) external.delete(importedName(site.name));
    }
    const loose = uses.filter(
      ({ edge, site }) =>
        edge.resolution === "unresolved" &&
        edge.kind !== "IMPORTS" &&
        site.form !== "import" &&
        external.has(site.name) &&
        !unknown.has(site.name) &&
        !receiverOf(lines, site),
    );
    return [...groupBy(loose, ({ site }) => site.name)].flatMap(([name, named]) => {
      // Where the name stands and is no use, it may be declared.
      const mayBeDeclared = occurrencesOf(name, syntaxOf(path), lines).some(
        (at) =>
          (at.within === "code" || importLines.has(at.line)) &&
          !receiverOf(lines, { ...at, name }) &&
          !named.some(({ site }) => site.line === at.line && site.column === at.column),
      );
      const lostLine = occurrencesOf(name, syntaxOf(path), was).some(({ line }) => !lineMap(path, path).toHead(line));
      return lostLine && !mayBeDeclared ? named : [];
    });
  });
}
