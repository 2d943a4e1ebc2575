import { posix } from "node:path";
import { ANY_METHOD } from "@codereach/model";
import { isNothing } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { pathSyntax } from "../http/paths.js";
import { HTTP_METHODS } from "../http/routing.js";
import { unwrapped } from "../javascript/handlers.js";
import { exported } from "../javascript/objects.js";
import { parameter } from "../javascript/paths.js";
import { deriveEntryPoints } from "./entry-points.js";

const APP_ROUTE = /^(?:src\/)?app((?:\/[^/]+)*)\/route\.[jt]sx?$/;
const PAGES_ROUTE = /^(?:src\/)?pages(\/api(?:\/.+?)??)(?:\/index)?\.[jt]sx?$/;
const CONFIG = /(?:^|\/)next\.config\.[cm]?[jt]s$/;
const START = { line: 1, column: 1 };

/** `[id]`, `[...rest]` and `[[...rest]]`. */
const syntax = pathSyntax(/\[(\[)?(\.\.\.)?([^\]]+)\]\]?/g, ([, optional, rest, name = ""]) =>
  parameter(name, undefined, optional ? "*" : rest ? "+" : ""),
);

/** The path that a file answers, with the name of the export for each method. */
function routeOf(path: string): { written: string; exports: [method: string, name: string][] } | undefined {
  const page = PAGES_ROUTE.exec(path)?.[1];
  if (page !== undefined) return { written: page, exports: [[ANY_METHOD, "default"]] };
  const folders = APP_ROUTE.exec(path)?.[1];
  // A folder that starts with an underscore is private, and groups and slots are no part of the URL.
  if (folders === undefined || folders.includes("/_")) return undefined;
  const written = folders.replace(/\/(?:\([^/]*\)|@[^/]*)(?=\/|$)/g, "");
  return { written, exports: HTTP_METHODS.map((it) => [it.toUpperCase(), it.toUpperCase()]) };
}

async function derive(project: Project): Promise<void> {
  const { program, findings, needs, paths, read } = project;
  const configs = await read([...paths.keys()].filter((path) => CONFIG.test(path)));
  const manifests = needs.filter(({ name }) => name === "next").map(({ manifest }) => manifest);
  for (const root of new Set([...manifests, ...configs.keys()].map((path) => posix.dirname(path)))) {
    const folder = root === "." ? "" : `${root}/`;
    const config = [...configs].find(([path]) => posix.dirname(path) === root)?.[1] ?? "";
    const base = /^\s*(?:[^/\s].*\W)?basePath:\s*["'](\/[^"']*)["']/m.exec(config)?.[1] ?? "";
    for (const path of paths.keys()) {
      if (!path.startsWith(folder)) continue;
      deriveEntryPoints(project, path, folder);
      const route = routeOf(path.slice(folder.length));
      const file = route && program.code.file(path);
      if (!route || !file) continue;
      for (const [method, name] of route.exports) {
        const value = exported(program, file, name);
        if (isNothing(value)) continue;
        const handler = unwrapped(program, value);
        const own = handler.kind === "function" && handler.function.file === file ? handler.function.fact : undefined;
        const at = own?.span.start ?? START;
        findings.route(
          { method, path: syntax(base + route.written), precedence: "specificity", lenientSlash: true },
          { owner: findings.file(path), at, span: { start: at, end: at } },
          handler,
        );
      }
    }
  }
}

export const nextjs: Framework = { packages: ["npm:next"], derive };
