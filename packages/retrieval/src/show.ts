import { type FileRef, fileId, type Graph, groupBy, listSome, type SymbolRow } from "@codereach/model";
import { Bundle, type BundleOptions, type BundleRendering, type SourceFile, type Span } from "./bundle.js";
import { membersByOwner } from "./passages.js";
import { lineSpan } from "./rendering.js";

/** A declaration, or lines of a file. */
export type Wanted = SymbolRow | (FileRef & Span);

export interface ShowOptions extends BundleOptions {
  /** Lines above the source, kept as far as they fit. */
  introduction?: readonly string[];
}

/** Kept back for saying what was left out. */
const NOTE_TOKENS = 40;

const isSymbol = (wanted: Wanted): wanted is SymbolRow => "id" in wanted;

/**
 * Adds source in the order given, whole where it fits. Otherwise a class shows its members' signatures, the first other
 * item shows as many lines as fit, and a later declaration shows its signature. Returns the items that are not whole.
 */
export async function addWanted(graph: Graph, bundle: Bundle, wanted: readonly Wanted[]): Promise<Wanted[]> {
  const texts = await graph.texts(wanted);
  const items = wanted.flatMap((item) => {
    const lines = texts.get(fileId(item.repo, item.path));
    return lines ? [{ item, file: { repo: item.repo, path: item.path, lines } satisfies SourceFile }] : [];
  });
  const note = Math.min(NOTE_TOKENS, bundle.left >> 2);
  const addWhole = ({ item, file }: (typeof items)[number]): boolean =>
    bundle.add(file, item, { name: isSymbol(item) ? item.qualifiedName : "" });
  // A first item that is too long keeps half of the budget, so that lesser ones do not crowd it out.
  const [first, ...later] = items;
  const firstFits =
    first === undefined || (later.length > 0 ? bundle.reserving(note, () => addWhole(first)) : addWhole(first));
  const rest = bundle.reserving(firstFits ? note : bundle.left >> 1, () => later.filter((item) => !addWhole(item)));
  const partial = firstFits ? rest : [first, ...rest];

  const classes = partial.filter(({ item }) => isSymbol(item) && !["FUNCTION", "METHOD"].includes(item.kind));
  const symbols = classes.length > 0 ? await graph.reader.symbolsIn(classes.map(({ file }) => file)) : [];
  const symbolsOf = groupBy(symbols, (symbol) => fileId(symbol.repo, symbol.path));
  bundle.reserving(partial.length > 0 ? note : 0, () => {
    for (const { item, file } of partial.slice(1)) if (isSymbol(item)) bundle.addSignature(file, item);
    for (const { item, file } of items) {
      if (isSymbol(item) && bundle.shows(file, item.startLine) && item.docLine < item.startLine) {
        bundle.add(file, { startLine: item.docLine, endLine: item.startLine - 1 });
      }
    }
    for (const { item, file } of partial) {
      const inFile = classes.some((other) => other.item === item) ? symbolsOf.get(fileId(item.repo, item.path)) : [];
      const members = isSymbol(item) ? membersByOwner(inFile ?? []).get(item.kind === "FILE" ? null : item.id) : [];
      if (isSymbol(item) && members?.length) {
        for (const symbol of item.kind === "FILE" ? members : [item, ...members]) bundle.addSignature(file, symbol);
      } else if (item === partial[0]?.item && bundle.addLeading(file, item) === item.startLine && isSymbol(item)) {
        bundle.addSignature(file, item);
      }
    }
  });
  return partial.map(({ item }) => item);
}

/** A bundle of given declarations and lines, most important first. */
export async function show(graph: Graph, wanted: readonly Wanted[], options: ShowOptions): Promise<BundleRendering> {
  const bundle = await Bundle.open(graph, options);
  for (const line of options.introduction ?? []) bundle.introduce(line);
  const partial = await addWanted(graph, bundle, wanted);
  if (partial.length > 0) {
    const places = partial.map((item) => `${item.path}:${lineSpan(item.startLine, item.endLine)}`);
    const message = `Not shown whole: ${listSome(places, 1)}. Read it, or raise the budget.`;
    bundle.caveat({ code: "TRUNCATED", message }, bundle.left);
  }
  return bundle.render();
}
