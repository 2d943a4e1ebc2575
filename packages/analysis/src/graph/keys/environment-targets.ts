import { environmentKey, fileId, type Graph, type KeyRole, listSome, type SymbolRow, unique } from "@codereach/model";

/** `$NAME`, `${NAME}`, or `env:NAME`, which no shell expands. */
const MARKED = /^(?:env:|\$\{?)([A-Za-z_]\w*)\}?$/;

export const isMarkedVariable = (text: string): boolean => MARKED.test(text);

const nameIn = (text: string): string | undefined => MARKED.exec(text)?.[1] ?? /^[A-Z][A-Z\d_]*$/.exec(text)?.[0];

/** A row of the variable in each repository, with which to look for the other side. */
const probes = (graph: Graph, role: KeyRole, name: string | undefined) =>
  name
    ? graph.repos.map((repo) => environmentKey(role, name, { from: fileId(repo, ""), site: { line: 1, column: 1 } }))
    : [];

/** The symbol that stands for a variable of the environment, in each repository that sets and reads it. */
export async function variablesCalled(graph: Graph, text: string): Promise<SymbolRow[]> {
  const matches = await Promise.all(probes(graph, "use", nameIn(text)).map((probe) => graph.keys.matchesOf(probe)));
  const ids = matches.flat().flatMap(({ provider }) => (provider.role === "declare" ? provider.from : []));
  return ids.length > 0 ? graph.reader.symbols(ids) : [];
}

/** A variable that no file sets has no symbol, but its reads are known. */
export async function explainVariable(graph: Graph, text: string): Promise<string | undefined> {
  const name = nameIn(text);
  const reads = await graph.keys.candidateUses(probes(graph, "declare", name));
  const places = unique(reads.map(({ path, site }) => `${path}:${site.line}`)).sort();
  if (places.length === 0) return undefined;
  return `No indexed file sets the environment variable ${name}. It is read at ${listSome(places, 20)}.`;
}
