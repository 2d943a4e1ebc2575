import { fileSymbol } from "@codereach/languages";
import {
  childId,
  type EdgeKind,
  type EdgeRow,
  type FileUnit,
  fileId,
  hashOf,
  type KeyRow,
  Lines,
  type Overlay,
  type Pin,
  type Resolution,
  ROWS_VERSION,
  type Snapshot,
  type Store,
  type SymbolRow,
} from "@codereach/model";

export const snapshot = (commit = "c1"): Snapshot => ({
  commit,
  indexedAt: "2026-01-01T00:00:00.000Z",
  recipe: "recipe",
  rowsVersion: ROWS_VERSION,
  totals: { files: 1, codeFiles: 1, symbols: 1, resolvedCalls: 0, externalCalls: 0, unresolvedCalls: 0, problems: {} },
  provides: [{ ecosystem: "npm", name: "app", version: "1.0.0", root: "", entries: ["a.ts"] }],
  needs: [{ ecosystem: "npm", name: "lib", range: null, manifest: "package.json" }],
});

export const idOf = (path: string, name: string, repo = "app") => childId(fileId(repo, path), { name });

export interface UnitSpec {
  repo?: string;
  text?: string;
  /** Functions, one a line. */
  declares?: (string | (Partial<SymbolRow> & { name: string }))[];
  uses?: { from: string; to: string; kind?: EdgeKind; resolution?: Resolution; sites?: EdgeRow["sites"] }[];
  /** `from` is the name of a declared function. */
  keys?: (Partial<KeyRow> & { from: string })[];
}

export type TestUnit = FileUnit & { text: string };

export function unit(
  path: string,
  { repo = "app", text = path, declares = [], uses = [], keys = [] }: UnitSpec = {},
): TestUnit {
  const own = fileSymbol(repo, path, new Lines(text));
  const symbols = declares.map((entry, index): SymbolRow => {
    const given = typeof entry === "string" ? { name: entry } : entry;
    const line = index + 1;
    const place = { startLine: line, endLine: line, docLine: line, nameLine: line };
    const id = idOf(path, given.name, repo);
    return { ...own, ...place, id, kind: "FUNCTION", qualifiedName: given.name, parent: own.id, ...given };
  });
  const edges = uses.map(({ from, to, kind = "CALLS", resolution = "resolved", sites }) => ({
    kind,
    from: idOf(path, from, repo),
    resolution,
    to,
    sites: sites ?? [{ line: 1, column: 1, name: "use" }],
    path,
  }));
  const keyRows = keys.map(
    (key, index): KeyRow => ({
      role: "serve",
      kind: "http",
      name: "GET /users",
      site: { line: index + 1, column: 1 },
      terms: ["users"],
      detail: null,
      ...key,
      from: idOf(path, key.from, repo),
      path,
    }),
  );
  const counts = { symbols: symbols.length, resolvedCalls: edges.length, externalCalls: 0, unresolvedCalls: 0 };
  return {
    file: {
      repo,
      path,
      contentHash: hashOf(text),
      blobId: `blob-${hashOf(text)}`,
      language: "typescript",
      role: "PRODUCTION",
      bytes: text.length,
      lines: own.endLine,
      summary: "",
      problem: null,
      counts,
      digest: hashOf(JSON.stringify([text, symbols, edges, keyRows])),
    },
    symbols: [own, ...symbols],
    edges,
    keys: keyRows,
    memo: `memo of ${path}`,
    text,
  };
}

export const putTexts = (store: Store, units: TestUnit[]) =>
  store.putContents(units.flatMap(({ file, text }) => (file.contentHash ? [{ hash: file.contentHash, text }] : [])));

export const folder = (name: string) => ({ kind: "folder", location: `/src/${name}` }) as const;

export async function publish(store: Store, units: TestUnit[], removed: string[] = [], repo = "app"): Promise<Pin> {
  await store.register(repo, folder(repo));
  await putTexts(store, units);
  const writer = await store.beginGeneration(repo);
  await writer.write({ units, removed });
  const { number } = await writer.publish(snapshot());
  return { repo, generation: number, overlay: null };
}

export const overlayOn = (base: Pin, id: string): Overlay => ({
  ...snapshot("c2"),
  id,
  repo: base.repo,
  base: base.generation,
  dirty: true,
});

export async function stack(
  store: Store,
  base: Pin,
  id: string,
  units: TestUnit[],
  removed: string[] = [],
  expiresAt = Date.now() + 3_600_000,
): Promise<Pin> {
  await putTexts(store, units);
  await store.putOverlay(overlayOn(base, id), { units, removed }, expiresAt);
  return { ...base, overlay: id };
}

/** Everything that a pin sees, as sorted lines. */
export async function dump(store: Store, pin: Pin): Promise<string[]> {
  const reader = store.read([pin]);
  const files = await reader.files(pin.repo);
  const [symbols, edges, keys] = [
    await reader.symbolsIn(files),
    await reader.edgesIn(files),
    await reader.keysIn(files),
  ];
  return describeUnits([{ files, symbols, edges, keys }]);
}

export const dumpOf = (units: FileUnit[]): string[] =>
  describeUnits(units.map(({ file, ...rows }) => ({ files: [file], ...rows })));

const describeUnits = (parts): string[] =>
  parts
    .flatMap(({ files, symbols, edges, keys }) => [
      ...files.map((file) => `file ${file.path} ${file.digest}`),
      ...symbols.map((symbol) => `symbol ${symbol.id} ${symbol.startLine}`),
      ...edges.map((edge) => `edge ${edge.from} ${edge.kind} ${edge.to}`),
      ...keys.map((key) => `key ${key.from} ${key.role} ${key.name}`),
    ])
    .sort();
