import { type Route, routeName } from "@codereach/model";
import { keysOf, shortName } from "./frameworks.js";
import { indexProject } from "./indexed.js";

/** Each sure link as `user -> route or topic -> handler`, sorted. */
export async function handlersReached(project: string): Promise<string[]> {
  const { graph, close } = await indexProject(project);
  const links = await graph.keys.providersOf((await keysOf(graph)).filter(({ role }) => role === "use"));
  await close();
  return links
    .filter(({ certainty }) => certainty === "CONVENTION")
    .map(({ use, provider }) => {
      const route = provider.kind === "http" ? (provider.detail as Route) : undefined;
      const handler = route ? route.handler : provider.from;
      const shown = typeof handler === "string" ? shortName(handler) : `line ${handler?.line}`;
      return `${shortName(use.from)} -> ${route ? routeName(route) : provider.name} -> ${shown}`;
    })
    .sort();
}
