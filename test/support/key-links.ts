import { keysOf, shortName } from "./frameworks.js";
import { indexProject } from "./indexed.js";

/** The sure links of one kind of key in a project, as `user -> provider`, sorted. */
export async function linksOfKind(kind: string, project: string): Promise<string[]> {
  const { graph, close } = await indexProject(project);
  const uses = (await keysOf(graph)).filter((row) => row.kind === kind && row.role === "use");
  const links = await graph.keys.providersOf(uses);
  await close();
  return links
    .filter(({ certainty }) => certainty === "CONVENTION")
    .map(({ use, provider }) => `${shortName(use.from)} -> ${shortName(provider.from)}`)
    .sort();
}
