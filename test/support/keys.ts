import { join } from "node:path";
import { plainUnit, totalsOf } from "@codereach/indexer/units";
import {
  type FileRole,
  fileId,
  Graph,
  groupBy,
  HOLE,
  type HttpRequest,
  hashOf,
  type KeyRow,
  ROWS_VERSION,
  type Route,
  repoOfKey,
  requestKey,
  routeKey,
} from "@codereach/model";
import { openSqliteStore } from "@codereach/store-sqlite";
import { onTestFinished } from "vitest";
import { scratch } from "./projects.js";

/** The first line of a file, given as `repo:path`. */
export const at = (id: string) => ({ from: id, site: { line: 1, column: 1 } });

/** `GET /users/{id}`, with `{id:integer}`, `{rest*}` and `{page?}`. */
export function route(id: string, text: string, more: Partial<Route> = {}): KeyRow {
  const [method, written] = text.split(" ");
  const path = written.split(/\{(.*?)\}/).map((part, index) => {
    const [, name, constraint, mark] = /^(\w*)(?::(\w+))?([*?])?/.exec(part)!;
    const parameter = { name, constraint, wildcard: mark === "*" || undefined, optional: mark === "?" || undefined };
    return index % 2 ? parameter : part;
  });
  return routeKey({ method, path, precedence: "specificity", ...more } as Route, at(id));
}

/** `GET /users/{}`, with `{}` for a hole and `?` for an unknown method. */
export function request(id: string, text: string, more: Partial<HttpRequest> = {}): KeyRow {
  const [method, written] = text.split(" ");
  const url = written.split(/(\{\})/).flatMap((part) => (part === "{}" ? HOLE : part || []));
  return requestKey({ method: method === "?" ? null : method, url, ...more }, at(id));
}

/** A store whose files hold nothing but the keys that a test gives them. */
export function keyStore() {
  const store = openSqliteStore(join(scratch(), "graph.db"));
  onTestFinished(() => store.close());

  /** Replaces the repositories that the rows lie in, and opens all. `kept` names files that stay without keys. */
  async function publish(rows: KeyRow[], kept: string[] = [], rowsVersion = ROWS_VERSION): Promise<Graph> {
    const ids = [...new Set([...rows.map((row) => fileId(repoOfKey(row), row.path)), ...kept])];
    const keysOf = groupBy(rows, (row) => row.from);
    for (const [repo, own] of groupBy(ids, (id) => id.split(":")[0])) {
      await store.register(repo, { kind: "folder", location: `/${repo}` });
      const units = [];
      const contents = [];
      for (const id of own) {
        const [path, keys] = [id.split(":")[1], keysOf.get(id) ?? []];
        const text = `${keys.map(({ name }) => name).join()}\n`;
        const role: FileRole = path.startsWith("tests/") ? "TEST" : "OTHER";
        const file = { path, contentHash: hashOf(text), blobId: "", language: null, role, bytes: 1, lines: 1 };
        contents.push({ hash: file.contentHash, text });
        units.push(plainUnit(repo, { ...file, summary: "", problem: null }, null, keys));
      }
      await store.putContents(contents);
      const writer = await store.beginGeneration(repo);
      const pins = writer.previous ? [{ repo, generation: writer.previous.number, overlay: null }] : [];
      const old = pins.length > 0 ? await store.read(pins).files(repo) : [];
      await writer.write({ units, removed: old.flatMap(({ path }) => (own.includes(fileId(repo, path)) ? [] : path)) });
      const totals = totalsOf(units.map(({ file }) => file));
      await writer.publish({ commit: null, indexedAt: "", recipe: "", rowsVersion, totals, provides: [], needs: [] });
    }
    const repositories = (await store.repositories()).map(({ name, current }) => {
      return {
        repo: name,
        generation: current!.number,
        overlay: null,
        snapshot: current!,
        dirty: false,
        stalePaths: [],
      };
    });
    return new Graph(store, { repositories, caveats: [] });
  }
  return { store, publish };
}
