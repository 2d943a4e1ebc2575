import { type FileAnalysis, fileSymbol, type Language } from "@codereach/languages";
import { type CallFact, childId, EdgeCollector, Lines, type SymbolRow, wordSet } from "@codereach/model";

/*
 * A language of a few lines, written against the public ports alone. All functions share one namespace.
 *
 *     fn total
 *       round
 *       bus.send "paid"
 *     test adds
 *       total
 */

function declarationsOf(repo: string, path: string, text: string): SymbolRow[] {
  const lines = new Lines(text);
  const file = fileSymbol(repo, path, lines);
  const declared = [...text.matchAll(/^(fn|test) (\w+)\n((?: .*\n)*)/gm)].map((found): SymbolRow => {
    const [, keyword, name, body] = found;
    const line = text.slice(0, found.index).split("\n").length;
    const endLine = line + body.split("\n").length - 1;
    return {
      ...file,
      id: childId(file.id, { name }),
      kind: keyword === "fn" ? "FUNCTION" : "TEST",
      name,
      qualifiedName: name,
      parent: file.id,
      startLine: line,
      docLine: line,
      nameLine: line,
      nameColumn: keyword.length + 2,
      endLine,
      endColumn: lines.line(endLine).length + 1,
      signature: `${keyword} ${name}`,
      exported: true,
      overloads: [[]],
      signatureHash: keyword,
      bodyHash: body,
    };
  });
  return [file, ...declared];
}

function link(text: string, symbols: SymbolRow[], all: SymbolRow[]): FileAnalysis {
  const { path } = symbols[0];
  const edges = new EdgeCollector(path);
  const calls: CallFact[] = [];
  for (const [index, written] of text.split("\n").entries()) {
    const [, library, name, argument = ""] = /^ {2}(?:(\w+)\.)?(\w+)(?: "(.*)")?$/.exec(written) ?? [];
    if (!name) continue;
    const at = { line: index + 1, column: written.indexOf(name) + 1 };
    const owner = symbols.findLast(({ startLine }) => startLine <= at.line)!.id;
    if (library) {
      const key = `toybox:${library}:#${name}`;
      const span = { start: at, end: { ...at, column: written.length + 1 } };
      calls.push({ owner, at, span, callee: { kind: "outside", key }, args: [{ kind: "text", value: argument, at }] });
      edges.add("CALLS", owner, "external", key, { ...at, name });
    } else {
      const target = all.find((symbol) => symbol.kind === "FUNCTION" && symbol.name === name);
      edges.add("CALLS", owner, target ? "resolved" : "unresolved", target?.id ?? name, { ...at, name });
    }
  }
  const facts = { calls, functions: [], classes: [], variables: [], assignments: [] };
  return { path, symbols, edges: edges.edges(), problem: null, memo: "", facts };
}

export const toy: Language = {
  profile: {
    id: "toy",
    name: "Toy",
    extensions: [".toy"],
    syntax: { keywords: wordSet("fn test"), identifier: /^[a-z]+$/, comment: /;.*/, string: /"[^"\n]*"/ },
    ecosystem: { id: "toybox", description: "Toys." },
    tests: {
      runners: [
        {
          id: "TOY_TEST",
          description: "The toy runner.",
          configuredIn: (place) => place.holding("toy.project")[0],
          home: (_, directory = "") => ({ directory, program: ["toy", "test"] }),
          select: (files) => [files.flatMap(({ path, tests }) => tests.map(([{ name }]) => `${path}@${name}`))],
        },
      ],
    },
  },
  version: 1,
  isConfig: () => false,
  readPackages: async () => ({ provides: [], needs: [], problems: new Map() }),
  createAnalyser: async () => ({
    async *analyse({ tree }) {
      const texts = await tree.read([...tree.files.keys()].filter((path) => path.endsWith(".toy")));
      const files = [...texts].map(([path, text]) => ({ text, symbols: declarationsOf(tree.repo, path, text) }));
      const all = files.flatMap(({ symbols }) => symbols);
      for (const { text, symbols } of files) yield link(text, symbols, all);
    },
    close: async () => {},
  }),
};
