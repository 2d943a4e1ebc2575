import { HTTP, keyRow, routeKey, routeName, UNKNOWN_WORD } from "@codereach/model";
import { isMap, isScalar, type Pair, parseDocument } from "yaml";
import type { Framework, Project } from "../framework.js";
import { positionsIn } from "../html/positions.js";
import { joinPaths, pathSyntax } from "../http/paths.js";
import { HTTP_METHODS } from "../http/routing.js";
import { FRAMEWORKS } from "../registry.js";

const METHODS: readonly string[] = [...HTTP_METHODS, "trace"];
const VERSION = /(?:^|[\s{,])["']?(?:openapi|swagger)["']?\s*:\s*["']?[23]/;

const syntax = pathSyntax(/\{([^{}]*)\}/g, ([, name = ""]) => ({ name }));

const entriesOf = (node: unknown): Pair[] => (isMap(node) ? node.items : []);

const textIn = (node: unknown, ...keys: (string | number)[]): string | undefined => {
  const value = isMap(node) ? node.getIn(keys) : undefined;
  return typeof value === "string" ? value : undefined;
};

/** The path of the first server, with the defaults of its variables. */
function serverPath(node: unknown): string | undefined {
  return textIn(node, "servers", 0, "url")
    ?.replace(/\{([^{}]*)\}/g, (all, name: string) => textIn(node, "servers", 0, "variables", name, "default") ?? all)
    .replace(/^(?:[^/]*\/\/)?[^/]*/, "");
}

function declareOperations({ findings, serviceOf }: Project, path: string, text: string): void {
  const file = findings.file(path);
  const { contents: root, errors } = parseDocument(text, { uniqueKeys: false });
  if (errors.length > 0) {
    // A row without a name says that the file may still declare whatever it did.
    const unknown = { role: "declare", kind: HTTP, name: "{}", words: [UNKNOWN_WORD] } as const;
    const detail = { method: "ANY", path: [], precedence: "specificity" };
    findings.key(keyRow({ ...unknown, detail }, { from: file, site: { line: 1, column: 1 } }));
    return;
  }
  const positionOf = positionsIn(text);
  // A contract that lies in no service may describe any of the repository's.
  const service = serviceOf(path) === serviceOf("") ? { service: undefined } : {};
  for (const { key: written, value: item } of entriesOf(isMap(root) && root.get("paths"))) {
    if (!isScalar(written) || !String(written.value).startsWith("/")) continue;
    for (const { key, value: operation } of entriesOf(item)) {
      if (!isScalar(key) || !METHODS.includes(String(key.value)) || !key.range) continue;
      const base = serverPath(operation) ?? serverPath(item) ?? serverPath(root) ?? textIn(root, "basePath") ?? "";
      const route = { method: String(key.value).toUpperCase(), path: syntax(joinPaths(base, String(written.value))) };
      const end = (isMap(operation) && operation.range?.[1]) || key.range[1];
      const at = positionOf(key.range[0]);
      const span = { start: at, end: positionOf(key.range[0] + text.slice(key.range[0], end).trimEnd().length) };
      const name = routeName(route);
      const doc = textIn(operation, "summary");
      const from = findings.symbol({ parent: file, kind: "ROUTE", name, span, at, signature: name, doc });
      findings.key(routeKey({ ...route, ...service, precedence: "specificity" }, { from, site: at }, "declare"));
    }
  }
}

export const openApi: Framework = {
  packages: [],
  async derive(project) {
    const named = FRAMEWORKS.find(({ id }) => id === "openapi")?.files;
    for (const path of [...project.paths.keys()].filter((it) => named?.test(it))) {
      const text = (await project.read([path])).get(path) ?? "";
      if (VERSION.test(text)) declareOperations(project, path, text);
    }
  },
};
