import { type FileRef, fileId, type Graph, pathOfId, repoOfId, type SymbolId } from "@codereach/model";
import DataLoader from "dataloader";

/** Makes a function of one key whose calls in one turn reach the store as one, and are remembered for the request. */
export function batched<Owner extends object, Value>(
  load: (owner: Owner, keys: readonly string[]) => Promise<ReadonlyMap<string, Value>>,
): (owner: Owner, key: string) => Promise<Value | undefined> {
  const loaders = new WeakMap<Owner, DataLoader<string, Value | undefined>>();
  return (owner, key) => {
    let loader = loaders.get(owner);
    if (!loader) {
      loader = new DataLoader(async (keys) => {
        const found = await load(owner, keys);
        return keys.map((each) => found.get(each));
      });
      loaders.set(owner, loader);
    }
    return loader.load(key);
  };
}

export const refsOf = (ids: readonly SymbolId[]): FileRef[] =>
  ids.map((id) => ({ repo: repoOfId(id), path: pathOfId(id) }));

const files = batched((graph: Graph, ids) => graph.files(refsOf(ids)));
const texts = batched((graph: Graph, ids) => graph.texts(refsOf(ids)));

export const loadSymbol = batched((graph: Graph, ids) => graph.symbols(ids));
export const loadFile = (graph: Graph, { repo, path }: FileRef) => files(graph, fileId(repo, path));
export const loadLines = (graph: Graph, { repo, path }: FileRef) => texts(graph, fileId(repo, path));
