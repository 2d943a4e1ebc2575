import { type Analyser, type Dependency, FAMILIES, type FileAnalysis, type SourceTree } from "@codereach/languages";
import { type EdgeKind, hashOf, type SymbolRow } from "@codereach/model";
import { expect } from "vitest";
import { afterEachFile } from "./file-end.js";
import { type Files, parseProject } from "./projects.js";

const analysers = new Map<string, Promise<Analyser>>();
afterEachFile(async () => {
  for (const analyser of analysers.values()) await (await analyser).close();
  analysers.clear();
});

export function memoryTree(project: string | Files, repo = "app"): SourceTree {
  const files = parseProject(project);
  return {
    repo,
    files: new Map(
      Object.keys(files)
        .sort()
        .map((path) => [path, hashOf(files[path])]),
    ),
    read: async (paths) => new Map(paths.filter((path) => path in files).map((path) => [path, files[path]])),
  };
}

export interface Analysed {
  tree: SourceTree;
  files: Map<string, FileAnalysis>;
  /** The files that the analysers yielded; after an update, the others kept their rows. */
  yielded: string[];
  symbols: SymbolRow[];
  edges: FileAnalysis["edges"];
}

/** Runs the analysers on a project in memory, with no indexer and no store. */
export async function analyse(
  project: string | Files,
  {
    previous,
    dependencies = [],
    repo,
    withFacts,
  }: { previous?: Analysed; dependencies?: Dependency[]; repo?: string; withFacts?: boolean } = {},
): Promise<Analysed> {
  const tree = memoryTree(project, repo);
  const files = new Map([...(previous?.files ?? [])].filter(([path]) => tree.files.has(path)));
  const yielded: string[] = [];
  for (const language of FAMILIES.filter(({ claims }) => [...tree.files.keys()].some(claims))) {
    if (!analysers.has(language.id)) analysers.set(language.id, language.createAnalyser());
    const memos = new Map(
      [...(previous?.files ?? [])].filter(([path]) => language.claims(path)).map(([path, file]) => [path, file.memo]),
    );
    const results = (await analysers.get(language.id)!).analyse({
      tree,
      previous: previous ? { tree: previous.tree, memos } : null,
      dependencies,
      facts: { get: async () => new Map(), put: async () => {} },
      withFacts,
      onProgress() {},
    });
    for await (const file of results) {
      files.set(file.path, file);
      yielded.push(file.path);
    }
  }
  const sorted = [...files.keys()].sort().map((path) => files.get(path)!);
  return {
    tree,
    files,
    yielded: yielded.sort(),
    symbols: sorted.flatMap((file) => file.symbols),
    edges: sorted.flatMap((file) => file.edges),
  };
}

const MARKED_KINDS: Record<string, EdgeKind> = {
  calls: "CALLS",
  refs: "REFERENCES",
  extends: "EXTENDS",
  implements: "IMPLEMENTS",
  overrides: "OVERRIDES",
};

/**
 * Checks a project against the markers in its comments. `def: a` labels the symbols named on its line.
 * `calls: a, b` lists exactly what the line's resolved calls reach, and `calls: none` says that they reach nothing;
 * `refs`, `extends`, `implements` and `overrides` work alike. Markers on one line are separated by semicolons.
 */
export async function checkCalls(project: string): Promise<Analysed> {
  const result = await analyse(project);
  const markers = Object.entries(parseProject(project)).flatMap(([path, text]) =>
    text.split("\n").flatMap((code, index) => {
      const comment = /(?:\/\/|#) ((?:def|calls|refs|extends|implements|overrides): .*)$/.exec(code)?.[1];
      return (comment?.split("; ") ?? []).map((marker) => {
        const [word, labels] = marker.split(": ");
        return { place: `${path}:${index + 1}`, word, labels: labels.split(", ") };
      });
    }),
  );
  const labelAt = new Map(markers.filter(({ word }) => word === "def").map(({ place, labels }) => [place, labels[0]]));
  const labelOf = new Map(
    result.symbols.map(({ id, kind, path, nameLine }) => [
      id,
      (kind !== "FILE" && labelAt.get(`${path}:${nameLine}`)) || id,
    ]),
  );
  const uses = markers.filter(({ word }) => word !== "def");
  const show = (place: string, word: string, labels: string[]) => `${place} ${word}: ${labels.sort().join(", ")}`;
  const found = uses.map(({ place, word }) => {
    const targets = result.edges
      .filter((edge) => edge.kind === MARKED_KINDS[word] && edge.resolution === "resolved")
      .filter((edge) => edge.sites.some((site) => `${edge.path}:${site.line}` === place))
      .map((edge) => labelOf.get(edge.to) ?? `dangling ${edge.to}`);
    return show(place, word, targets.length > 0 ? [...new Set(targets)] : ["none"]);
  });
  expect(uses).not.toEqual([]);
  expect(found).toEqual(uses.map(({ place, word, labels }) => show(place, word, labels)));
  return result;
}
