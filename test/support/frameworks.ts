import { byKeys, type Graph, type KeyRow, parseId, type Route, routeName } from "@codereach/model";
import { indexProject } from "./indexed.js";
import type { Files } from "./projects.js";

/** A symbol without its repository and path, or the path of a file. */
export function shortName(id: string): string {
  const { path, segments } = parseId(id)!;
  return segments.map(({ name }) => name).join(".") || path;
}

/** Every key row of a repository, in the order of the source. */
export async function keysOf(graph: Graph, repo = graph.repos[0]): Promise<KeyRow[]> {
  const keys = await graph.reader.keysIn(await graph.reader.files(repo));
  return keys.sort(
    byKeys(
      (key) => key.path,
      (key) => key.site.line,
      (key) => key.site.column,
      (key) => JSON.stringify([key.kind, key.name, key.from, key.detail]),
    ),
  );
}

/** The routes as `GET /users/{id} -> handler` and the requests as `caller -> GET /users/{}`, each sorted. */
export async function endpointsOf(project: string | Files): Promise<{ routes: string[]; requests: string[] }> {
  const { graph, close } = await indexProject(project);
  const rows = (await keysOf(graph)).filter(({ kind }) => kind === "http");
  await close();
  const routes = rows.filter(({ role }) => role === "serve").map(({ detail }) => detail as Route);
  const handlerOf = ({ handler }: Route) =>
    typeof handler === "string" ? shortName(handler) : handler ? `line ${handler.line}` : "unknown";
  return {
    routes: routes.map((route) => `${routeName(route)} -> ${handlerOf(route)}`).sort(),
    requests: rows
      .filter(({ role }) => role === "use")
      .map(({ from, name }) => `${shortName(from)} -> ${name}`)
      .sort(),
  };
}
