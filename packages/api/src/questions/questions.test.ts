import { beforeAll, describe, expect, test } from "vitest";
import { apiOf } from "../../../../test/support/api.js";
import { type Indexed, indexProject } from "../../../../test/support/indexed.js";
import { commit, git, writeFiles } from "../../../../test/support/projects.js";
import { createContext } from "../context.js";
import { cursorAt } from "../cursors.js";
import { presentError } from "../errors.js";
import { runOperation } from "../execute.js";

const CALLERS = Array.from({ length: 30 }, (_, i) => `user${String(i).padStart(2, "0")}`);
const userFile = (name) => `import { parse } from "./parse";\nexport const ${name} = () => parse("");\n`;

let project: Indexed;
let api: ReturnType<typeof apiOf>;
beforeAll(async () => {
  project = await indexProject({
    "parse.ts": "/** Reads. */\r\nexport function parse(text: string) {\r\n  return text;\r\n}\r\n",
    ...Object.fromEntries(CALLERS.map((name) => [`${name}.ts`, userFile(name)])),
  });
  api = apiOf(project);
});

const PAGE = `query ($first: Int, $after: String) { impact(target: "parse") { ...page } }
  fragment page on Impact {
    describes { repo commit dirty }
    dependents(first: $first, after: $after) { nodes { symbol { name } } totalCount pageInfo { hasNextPage endCursor } }
  }`;

const codeOf = async (query, variables?, on = api) => (await on.execute(query, variables)).errors?.[0].extensions?.code;

test("source is exact, with or without the doc comment", async () => {
  const { symbol } = await api.query(`{ symbol(target: "parse") { target {
    source { startLine endLine text commit } short: source(doc: true, maxLines: 1) { text } parent { members { totalCount } }
  } } }`);
  expect(symbol.target).toEqual({
    source: {
      startLine: 2,
      endLine: 4,
      text: "export function parse(text: string) {\r\n  return text;\r\n}\r\n",
      commit: git(project.folder, "rev-parse", "HEAD"),
    },
    short: { text: "/** Reads. */\r\n" },
    parent: { members: { totalCount: 1 } },
  });
});

test("the store is read as often for thirty dependents as for two", async () => {
  const reads = async (first) => {
    let count = 0;
    const counting = (target) =>
      new Proxy(target, {
        get: (_, name) =>
          target[name] &&
          ((...args) => {
            count++;
            const result = target[name](...args);
            return name === "read" ? counting(result) : result;
          }),
      });
    await apiOf(project, { services: { store: counting(project.store) } }).query(`{ impact(target: "parse") {
      dependents(first: ${first}) { nodes { sites { nodes { text } } symbol { role source { text } parent { members { totalCount } } } } }
    } }`);
    return count;
  };
  expect(await reads(30)).toBe(await reads(2));
});

test("calls export as JSON Lines, and the graph as sorted rows", async () => {
  const rows = async (kind) =>
    (await api.query(`{ export(kind: ${kind}) { text } }`)).export.text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  const calls = await rows("CALLS");
  expect(calls.map(({ file }) => file)).toEqual(CALLERS.map((name) => `${name}.ts`));
  expect(calls[0]).toEqual({
    file: "user00.ts",
    line: 2,
    name: "parse",
    toRepo: "app",
    toFile: "parse.ts",
    toLine: 2,
    toEndLine: 4,
  });
  expect((await rows("GRAPH")).slice(0, 4).map(({ type }) => type)).toEqual(["file", "symbol", "symbol", "file"]);
});

describe("errors have stable codes", () => {
  test.each([
    ["{ impact(", "BAD_INPUT"],
    ["{ nothing }", "BAD_INPUT"],
    [`{ impact(target: " ") { target { id } } }`, "BAD_INPUT"],
    [`{ impact(target: "parse", within: []) { target { id } } }`, "BAD_INPUT"],
    [`{ impact(target: "parse", within: ["nope"]) { target { id } } }`, "UNKNOWN_REPOSITORY"],
    [`{ impact(target: "parse", rev: "nope") { target { id } } }`, "UNKNOWN_REVISION"],
    [`{ tree(path: "nope") { path } }`, "UNKNOWN_PATH"],
    [`{ packageUses(name: "nope") { name } }`, "NOT_FOUND"],
  ])("%s", async (query, code) => expect(await codeOf(query)).toBe(code));

  test.each([
    [{ first: -1 }, "BAD_INPUT"],
    [{ first: 1001 }, "LIMIT_EXCEEDED"],
    [{ first: "many" }, "BAD_INPUT"],
    [{ after: "nonsense" }, "BAD_INPUT"],
    [{ after: `1.v${Buffer.from("[[[1]]]").toString("base64url")}` }, "BAD_INPUT"],
    [{ after: "1.kgone" }, "CURSOR_EXPIRED"],
  ])("paging with %j", async (variables, code) => expect(await codeOf(PAGE, variables)).toBe(code));

  test("rev needs repo", async () => {
    expect(await codeOf(`{ tree(rev: "main") { path } }`, {}, apiOf(project, { request: {} }))).toBe("BAD_INPUT");
  });

  test("an unexpected failure keeps its message to itself", () => {
    const { message, extensions } = presentError(new Error("password=secret"));
    expect([message.includes("secret"), extensions.code]).toEqual([false, "INTERNAL"]);
  });
});

test("stale files are a caveat of every answer", async () => {
  const views = {
    ...project.views,
    async ensureView(request) {
      const view = await project.views.ensureView(request);
      return { ...view, repositories: view.repositories.map((pin) => ({ ...pin, stalePaths: ["parse.ts"] })) };
    },
  };
  const { tree } = await apiOf(project, { services: { views } }).query("{ tree { caveats { code message } } }");
  expect(tree.caveats).toEqual([{ code: "STALE", message: expect.stringContaining("parse.ts") }]);
});

test("a cursor over a thousand repositories stays short, and restores them all", async () => {
  const [pin] = project.graph.view.repositories;
  const repositories = Array.from({ length: 1000 }, (_, i) => ({ ...pin, repo: i ? `repo${i}` : pin.repo }));
  let restored = 0;
  const restoreView = async (pins) => {
    restored = pins.length;
    return project.graph.view;
  };
  const context = createContext({ store: project.store, views: { restoreView } });
  const after = await cursorAt(context, [{ view: { repositories } }], 29);
  const { impact } = await runOperation(context, PAGE, { after });
  expect([after.length < 40, restored, impact.dependents.nodes.length]).toEqual([true, 1000, 1]);
});

test("later pages describe the state of the first, whatever changed since", async () => {
  const before = git(project.folder, "rev-parse", "HEAD");
  let { impact } = await api.query(PAGE, { first: 7 });
  const names = impact.dependents.nodes.map(({ symbol }) => symbol.name);
  commit(project.folder, { "aaa.ts": userFile("early") });
  writeFiles(project.folder, { "aab.ts": userFile("uncommitted") });
  expect((await api.query(PAGE)).impact).toMatchObject({
    describes: [{ dirty: true }],
    dependents: { totalCount: 32 },
  });

  while (impact.dependents.pageInfo.hasNextPage) {
    ({ impact } = await api.query(PAGE, { first: 7, after: impact.dependents.pageInfo.endCursor }));
    names.push(...impact.dependents.nodes.map(({ symbol }) => symbol.name));
  }
  expect(names).toEqual(CALLERS);
  expect(impact.describes).toEqual([{ repo: "app", commit: before, dirty: false }]);
  const old = await api.query(`{ callers(target: "parse", rev: "HEAD~1") { uses { totalCount } } }`);
  expect(old.callers.uses.totalCount).toBe(30);
});
