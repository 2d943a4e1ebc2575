import { createContext, runOperation } from "@codereach/api";
import { PREVIEW_FROM_BYTES } from "@codereach/indexer/preview";
import { collect } from "@codereach/indexer/retention";
import { readSettings } from "@codereach/settings";
import { expect, onTestFinished, test, vi } from "vitest";
import { newRepo, scratch, writeFiles } from "../../../../test/support/projects.js";
import { localCheckout } from "../checkouts/checkouts.js";
import { openRuntime } from "../runtime.js";

const FILLER = "// This line makes the repository large.\n";
const APP = {
  "package.json": '{ "name": "app" }',
  "round.ts": "export function round() {}\n",
  "pay.ts": 'import { round } from "./round";\nexport function pay() { round(); }\n',
  "ship.go": "package ship\nfunc Weight() int { return 1 }\nfunc Postage() int { return Weight() }\n",
  "large.ts": FILLER.repeat(PREVIEW_FROM_BYTES / FILLER.length + 1),
};
const NOTED = "caveats { code }";
const codes = ({ caveats }) => caveats.map(({ code }) => code);

/** A process of its own on one data folder, as each command is. */
async function command(home: string, cwd: string) {
  const runtime = await openRuntime(readSettings({ home }, {}), { lifetime: "command", onFirstIndex() {} });
  onTestFinished(() => runtime.close());
  const checkout = await localCheckout(runtime, { cwd });
  const query = (fields) => runOperation(createContext(runtime.services, { checkout }), `{ ${fields} }`);
  const isLinked = async () => (await runtime.store.repositories([checkout.repo]))[0].current !== null;
  return { runtime, query, isLinked, ask: async (field) => (await query(`it: ${field}`)).it };
}

test("source questions are answered before linking, follow edits, and agree with the whole index", async () => {
  const [home, app] = [scratch(), newRepo(APP)];
  const { ask, isLinked } = await command(home, app);
  const questions = [
    `grep(pattern: "round") { hits { nodes { path line symbol { id } } } ${NOTED} }`,
    `read(path: "pay.ts") { slices { text } ${NOTED} }`,
    `search(query: "postage", first: 1) { hits { nodes { symbol { id } } } ${NOTED} }`,
    `symbol(target: "refund") { target { id signature source { text } } ${NOTED} }`,
    `outline(target: "ship.go") { entries { nodes { symbol { id kind startLine } } } ${NOTED} }`,
    `glob(pattern: "*.go") { files { nodes { path } } ${NOTED} }`,
    `ask(request: "where is pay defined") { route slices { text } ${NOTED} }`,
  ];
  expect(codes(await ask(questions[0]))).toEqual(["NOT_LINKED"]);
  writeFiles(app, { "round.ts": "export function round() {}\nexport function refund() { round(); }\n" });
  const early = [];
  for (const question of questions) early.push(await ask(question));
  expect(await isLinked()).toBe(false);

  // The first process has ended between the two steps, as a crash would end it.
  const next = await command(home, app);
  const { uses } = await next.ask(`callers(target: "round") { uses { nodes { from { name } } } }`);
  expect(uses.nodes.map(({ from }) => from.name).sort()).toEqual(["pay", "refund"]);
  for (const [at, question] of questions.entries()) {
    const whole = await next.ask(question);
    expect(codes(whole)).not.toContain("NOT_LINKED");
    expect(early[at]).toEqual({ ...whole, caveats: expect.arrayContaining([{ code: "NOT_LINKED" }]) });
  }
});

test("no graph question sees a preview: not by a cursor, from another repository, or beside a source question", async () => {
  const [home, app] = [scratch(), newRepo(APP)];
  const { ask, query, isLinked } = await command(home, app);
  const page = (after = "") => `grep(pattern: "round", first: 1 ${after}) { hits { pageInfo { endCursor } } ${NOTED} }`;
  const after = `after: "${(await ask(page())).hits.pageInfo.endCursor}"`;
  expect(codes(await ask(page(after)))).toEqual(["NOT_LINKED"]);
  await expect(ask(`callers(target: "round") { uses(${after}) { totalCount } }`)).rejects.toMatchObject({
    code: "CURSOR_EXPIRED",
  });

  const other = await command(
    home,
    newRepo({ "package.json": '{ "name": "lib" }', "a.ts": "export const a = 1;\n" }, "lib"),
  );
  const small = await other.ask(`grep(pattern: "round", within: ["*"]) { hits { totalCount } ${NOTED} }`);
  expect([small.hits.totalCount, await other.isLinked()]).toEqual([0, true]);
  expect(codes(await other.ask(`impact(target: "a") { ${NOTED} }`))).toContain("NOT_INDEXED");
  expect(await isLinked()).toBe(false);

  const both = await query(`read(path: "pay.ts") { ${NOTED} } callers(target: "round") { uses { totalCount } }`);
  expect([codes(both.read), both.callers.uses.totalCount]).toEqual([[], 1]);
});

test.each([
  ["a route", `symbol(target: "GET /health") { target { kind } }`, { target: { kind: "ROUTE" } }],
  [
    "a miss",
    `ask(request: "where is nothingAtAll defined") { caveats { code } }`,
    { caveats: expect.not.arrayContaining([{ code: "NOT_LINKED" }]) },
  ],
])("what a preview cannot settle waits for the whole index: %s", async (_, question, answer) => {
  const server = 'from flask import Flask\napp = Flask("a")\n@app.get("/health")\ndef health(): pass\n';
  const app = newRepo({ "server.py": server, "large.py": `"""${APP["large.ts"]}"""` });
  const { ask, isLinked } = await command(scratch(), app);
  expect(await ask(question)).toEqual(answer);
  expect(await isLinked()).toBe(true);
});

test("a preview is kept until there is an index, and is then collected", async () => {
  const app = newRepo({ "a.py": "def a(): pass\n", "large.py": `"""${APP["large.ts"]}"""` });
  const { runtime, ask } = await command(scratch(), app);
  const view = await runtime.services.views.ensureView({ repo: "app", sourceOnly: true });
  const isKeptAfter = async (hours: number) => {
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + hours * 3_600_000);
    await collect(runtime.indexer).finally(() => clock.mockRestore());
    return (await runtime.store.snapshots(view.repositories))[0] !== null;
  };
  expect(await isKeptAfter(1)).toBe(true);
  await ask("tree { path }");
  expect(await isKeptAfter(2)).toBe(false);
});
