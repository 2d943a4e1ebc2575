import { unusedOf } from "@codereach/analysis";
import { scopeOf } from "@codereach/analysis/graph/targets/scope";
import { expect } from "vitest";
import { shortName } from "./frameworks.js";
import { type Indexed, indexProject } from "./indexed.js";
import { parseProject } from "./projects.js";

const MARKER = /(?:#|\/\/)\s*uses: ([^#\n]*)/;

/**
 * Checks each line that has a marker such as `# uses: Order.total !gone ?maybe`. It lists the members and variables that
 * the line is proven to use, `!` the names that are missing, and `?` those that may mean anything. `-` says none.
 */
export async function checkUses(project: string): Promise<Indexed> {
  const files = parseProject(project);
  const indexed = await indexProject(files);
  const { graph, repo } = indexed;
  const edges = await graph.edgesIn(await graph.reader.files(repo), { kinds: ["CALLS", "REFERENCES"] });
  const symbols = await graph.symbols(edges.filter(({ resolution }) => resolution === "resolved").map(({ to }) => to));
  const labelsAt = (path: string, line: number): string[] =>
    edges.flatMap(({ to, resolution, sites, ...edge }) =>
      sites.flatMap(({ form, ...site }) => {
        if (edge.path !== path || site.line !== line || form === "implicit") return [];
        if (resolution === "resolved")
          return symbols.get(to)?.kind === "CLASS" && form !== "string" ? [] : shortName(to);
        return form === "missing" ? `!${to}` : form === "string" ? `?${to}` : [];
      }),
    );
  const [found, wanted]: Record<string, string>[] = [{}, {}];
  for (const [path, text] of Object.entries(files)) {
    for (const [index, line] of text.split("\n").entries()) {
      const marked = MARKER.exec(line)?.[1].trim();
      if (!marked) continue;
      const place = `${path}:${index + 1} ${line.replace(MARKER, "").trim()}`;
      wanted[place] = marked.split(" ").sort().join(" ");
      found[place] = [...new Set(labelsAt(path, index + 1))].sort().join(" ") || "-";
    }
  }
  expect(found).toEqual(wanted);
  return indexed;
}

/** What `unused --exported` lists. */
export const unusedNames = async ({ graph, repo }: Indexed): Promise<string[]> =>
  (await unusedOf(scopeOf(graph, { repo }), null, true)).symbols.map(({ name }) => name);
