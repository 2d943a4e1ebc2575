import {
  byKeys,
  CodereachError,
  compareEdges,
  counted,
  type FileRole,
  type FileRow,
  fileId,
  type Graph,
  groupBy,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { Bundle, type BundleOptions, type BundleRendering, type SourceFile } from "./bundle.js";
import { importanceOf } from "./importance.js";
import { type Passage, passagesOf } from "./passages.js";
import { compareFiles, repositoryPath } from "./paths.js";
import { USE_KINDS } from "./ranking/file-index.js";
import { checkBudget } from "./tokens.js";

export interface PackOptions extends BundleOptions {
  repo: string;
  /** A folder or a file; the whole repository without it. */
  path?: string | undefined;
}

const ROLE_WORTH: Record<FileRole, number> = {
  PRODUCTION: 1,
  DOCUMENT: 0.05,
  EXAMPLE: 0.03,
  OTHER: 0.02,
  TEST: 0.01,
  GENERATED: 0.01,
};
/** What is opened to choose from. */
const OPENED = { files: 1500, bytes: 16 * 2 ** 20 };
/** What each step up in detail is worth, for a symbol of importance 1. */
const DETAIL = { name: 1, signature: 0.5, source: 1.2 };
const NOTE_TOKENS = 45;
const CHARACTERS_A_TOKEN = 4;

type PackedFile = SourceFile & { row: FileRow };

interface Step {
  /** Worth for each token. */
  value: number;
  take(): void;
}

const isReadme = (row: FileRow, root: string): boolean => /^\/?readme\.\w+$/i.test(row.path.slice(root.length));

function chooseFiles(rows: readonly FileRow[], root: string): FileRow[] {
  const worth = (row: FileRow): number =>
    isReadme(row, root)
      ? Number.POSITIVE_INFINITY
      : (ROLE_WORTH[row.role] * Math.log(2 + row.counts.symbols)) / row.path.split("/").length;
  let bytes = 0;
  return [...rows]
    .sort(
      byKeys(
        (row) => -worth(row),
        (row) => row.path,
      ),
    )
    .slice(0, OPENED.files)
    .filter((row) => {
      bytes += row.bytes;
      return bytes <= OPENED.bytes;
    });
}

function priorOf({ kind, exported, modifiers, startLine, endLine, doc }: SymbolRow, role: FileRole): number {
  const reach = exported || modifiers.includes("entry") ? 1 : 0.3;
  const substance = kind === "FIELD" || kind === "VARIABLE" ? 0.1 : 0.4;
  return ROLE_WORTH[role] * reach * substance * Math.log(2 + endLine - startLine) * (doc ? 1.3 : 1);
}

/** A step is never worth more than the one before it, so detail is added in order. */
function stepsOf(bundle: Bundle, file: PackedFile, passage: Passage, importance: number): Step[] {
  const { symbol, owner, docLine, startLine, endLine } = passage;
  const tokensFrom = (line: number): number =>
    (file.lines.offsetOf(endLine + 1) - file.lines.offsetOf(line)) / CHARACTERS_A_TOKEN + 2 * (endLine - line + 1);
  const source = (): void => void bundle.add(file, passage, { name: symbol?.qualifiedName });
  if (!symbol) return [{ value: importance / (tokensFrom(startLine) + 10), take: source }];
  const name = (importance * DETAIL.name) / (6 + symbol.name.length / CHARACTERS_A_TOKEN);
  const signature = Math.min(
    (importance * DETAIL.signature) / (1 + symbol.signature.length / CHARACTERS_A_TOKEN),
    name,
  );
  const whole = Math.min((importance * DETAIL.source) / (tokensFrom(startLine) + 30), signature);
  const documented = (): void => {
    if (bundle.covers(file, startLine)) bundle.add(file, { startLine: docLine, endLine });
  };
  return [
    { value: name, take: () => void ((!owner || bundle.addName(file, owner)) && bundle.addName(file, symbol)) },
    { value: signature, take: () => void bundle.addSignature(file, symbol) },
    { value: whole, take: source },
    { value: (whole * tokensFrom(startLine)) / tokensFrom(docLine) / 2, take: documented },
  ];
}

/** A repository or a folder as one document: each symbol as its name, its signature or its source, by importance. */
export async function pack(graph: Graph, options: PackOptions): Promise<BundleRendering> {
  checkBudget(options.budget);
  const { repo } = graph.pin(options.repo);
  const root = repositoryPath(options.path ?? "");
  const all = (await graph.reader.files(repo, root || undefined)).filter((row) => row.contentHash !== null);
  if (all.length === 0) {
    throw new CodereachError(
      "UNKNOWN_PATH",
      `No text is indexed at ${root || "the root"} in ${repo}. Find the folder with glob.`,
    );
  }
  const rows = chooseFiles(all, root);
  const refs = rows.filter(({ language }) => language !== null).map(({ path }) => ({ repo, path }));
  const [texts, symbols, edges] = await Promise.all([
    graph.readTexts(rows),
    graph.reader.symbolsIn(refs),
    graph.reader.edgesIn(refs, { kinds: USE_KINDS }),
  ]);
  const symbolsOf = groupBy(symbols, (symbol) => symbol.path);
  const files = rows.flatMap((row): PackedFile[] => {
    const lines = texts.get(fileId(repo, row.path));
    return lines ? [{ repo, path: row.path, lines, row }] : [];
  });
  const priors = new Map<SymbolId, number>(
    rows.flatMap((row) =>
      (symbolsOf.get(row.path) ?? []).map((symbol) => [symbol.id, priorOf(symbol, row.role)] as const),
    ),
  );
  const ranks = importanceOf(priors, edges.sort(compareEdges));

  const bundle = await Bundle.open(graph, options);
  bundle.introduce(`# ${repo}${root && `, ${root}`}: ${counted(all.length, "file")}`);
  const steps = files.flatMap((file) => {
    const worth = ROLE_WORTH[file.row.role];
    const declared = symbolsOf.get(file.path) ?? [];
    const passages = passagesOf(declared, file.lines).flatMap((passage, index) => {
      const prose = isReadme(file.row, root) ? 4 / (index + 1) : (0.1 * worth) / (index + 1);
      // The square root keeps a few much-used helpers from outweighing all else.
      const importance = passage.symbol ? Math.sqrt(worth * (ranks.get(passage.symbol.id) ?? 0)) : prose;
      return stepsOf(bundle, file, passage, importance);
    });
    const name = (): void => void (bundle.addHeading(file) && bundle.orient(file, file.row.summary));
    return [{ value: (worth * Math.log(2 + declared.length)) / 30, take: name }, ...passages];
  });
  const note = Math.min(NOTE_TOKENS, bundle.left >> 1);
  const whole = bundle.reserving(note, () => {
    for (const step of steps.sort((a, b) => b.value - a.value)) if (bundle.left > 3) step.take();
    return files.filter((file) => bundle.add(file, { startLine: 1, endLine: file.lines.count }));
  });
  if (bundle.isEmpty && whole.length < all.length) {
    throw new CodereachError(
      "BAD_INPUT",
      `A budget of ${options.budget} tokens is too small to hold any of it. Raise it.`,
    );
  }
  if (whole.length < all.length) {
    const message = `Not shown whole: ${counted(all.length - whole.length, "file")}. Read the lines beside a name, pack a folder, or raise the budget.`;
    bundle.caveat({ code: "TRUNCATED", message }, bundle.left);
  }
  const roleOf = new Map(rows.map((row) => [row.path, isReadme(row, root) ? 2 : ROLE_WORTH[row.role]]));
  return bundle.render((a, b) => (roleOf.get(b.path) ?? 0) - (roleOf.get(a.path) ?? 0) || compareFiles(a, b));
}
