import { environmentKey, fileId, type Graph, type SymbolRow } from "@codereach/model";

/** `$NAME`, `${NAME}`, or `env:NAME`, which no shell expands. */
const MARKED = /^(?:env:|\$\{?)([A-Za-z_]\w*)\}?$/;

export const isMarkedVariable = (text: string): boolean => MARKED.test(text);

const nameIn = (text: string): string | undefined => MARKED.exec(text)?.[1] ?? /^[A-Z][A-Z\d_]*$/.exec(text)?.[0];

/** A use of the variable in each repository, with which to look for its declaration. */
const probes = (graph: Graph, name: string | undefined) =>
  name
    ? graph.repos.map((repo) => environmentKey("use", name, { from: fileId(repo, ""), site: { line: 1, column: 1 } }))
    : [];

/** The symbol that stands for a variable of the environment, in each repository that reads it. */
export async function variablesCalled(graph: Graph, text: string): Promise<SymbolRow[]> {
  const matches = await Promise.all(probes(graph, nameIn(text)).map((probe) => graph.keys.matchesOf(probe)));
  const ids = matches.flat().flatMap(({ provider }) => (provider.role === "declare" ? provider.from : []));
  return ids.length > 0 ? graph.reader.symbols(ids) : [];
}
