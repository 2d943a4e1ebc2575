import { type FileRef, fileId, type Graph, pathOfId, repoOfId, type SymbolId } from "@codereach/model";
import DataLoader from "dataloader";

/** GraphQL completes a list much faster when none of its fields gives a promise. */
export type Loaded<Value> = Value | undefined | Promise<Value | undefined>;

/** Makes a function of one key whose calls in one turn reach the store as one, and are remembered for the request. */
export function batched<Value>(
  load: (graph: Graph, keys: readonly string[]) => Promise<ReadonlyMap<string, Value>>,
): (graph: Graph, key: string) => Loaded<Value> {
  function open(graph: Graph) {
    const known = new Map<string, Value>();
    const loader = new DataLoader<string, Value | undefined>(async (keys) => {
      const found = await load(graph, keys);
      for (const [key, value] of found) known.set(key, value);
      return keys.map((each) => found.get(each));
    });
    return { known, loader };
  }
  return (graph, key) => {
    const { known, loader } = graph.attached(open);
    return known.get(key) ?? loader.load(key);
  };
}

/** Goes on with a value: at once, if it is there. */
export const once = <Value, Result>(loaded: Loaded<Value>, use: (value: Value | undefined) => Result) =>
  loaded instanceof Promise ? loaded.then(use) : use(loaded);

export const refsOf = (ids: readonly SymbolId[]): FileRef[] =>
  ids.map((id) => ({ repo: repoOfId(id), path: pathOfId(id) }));

const files = batched((graph: Graph, ids) => graph.files(refsOf(ids)));
const texts = batched((graph: Graph, ids) => graph.texts(refsOf(ids)));

export const loadSymbol = batched((graph: Graph, ids) => graph.symbols(ids));
export const loadFile = (graph: Graph, { repo, path }: FileRef) => files(graph, fileId(repo, path));
export const loadLines = (graph: Graph, { repo, path }: FileRef) => texts(graph, fileId(repo, path));
