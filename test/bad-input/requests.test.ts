import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { apiOf } from "../support/api.js";
import { type Indexed, indexProject } from "../support/indexed.js";
import { mutationsOf, resultOrRefusal, runs } from "../support/mutations.js";
import { DIFFS, MANIFESTS, PROSE, REQUESTS, SOURCES, TARGETS, TRACES } from "../support/samples.js";

let app: Indexed;
beforeAll(async () => {
  // Scripts are left out, since loading the compiler would take longer than all these tests.
  const files = Object.entries({ ...MANIFESTS, ...SOURCES }).filter(([path]) => !/\.(ts|jsx)$/.test(path));
  app = await indexProject(Object.fromEntries(files));
});

const LOGS = ["jest", "maven"].map((tool) => readFileSync(`test/data/${tool}-output.txt`, "utf8"));
const GLOBS = ["src/**/*.{java,jsx}", "shop/[a-m]?*.py", "./money/", "!*.go"];

/** Each place where the API takes text that it parses, with valid samples of that text. */
const INPUTS: [what: string, selection: string, samples: string[], count: number][] = [
  ["request", "ask(request: $text, budget: 300) { text }", [...REQUESTS, ...TRACES], 60],
  ["task", "context(task: $text, budget: 300) { text }", [...REQUESTS, ...TRACES], 15],
  ["target", "impact(target: $text) { text }", TARGETS, 60],
  ["new name", 'plan(action: RENAME, target: "to_cents", to: $text) { patch report }', ["as_cents"], 10],
  ["path", "read(path: $text) { text } tree(path: $text) { entries { totalCount } }", ["./shop/money.py", "src"], 30],
  ["log", "condense(output: $text, budget: 200) { text }", [...LOGS, ...TRACES, ...DIFFS], 40],
  ["citation", "verifyCitations(text: $text) { text }", PROSE, 40],
  ["glob", 'glob(pattern: $text) { text } grep(pattern: "Money", paths: [$text]) { text }', GLOBS, 40],
  ["pattern", "grep(pattern: $text, regex: true, word: true) { text }", ["(?i)to_?c[a-z]+\\(|\\bMoney{1,2}$"], 40],
  ["literal", "grep(pattern: $text) { text } search(query: $text) { text }", ["Money(round(n * 100))"], 20],
  ["diff", 'review(repo: "app", diff: $text) { text }', DIFFS, 5],
  ["revision", 'glob(pattern: "*", rev: $text) { text }', ["HEAD~0", "refs/heads/main^{commit}"], 10],
  ["repository name", 'glob(pattern: "*", repo: $text) { text }', ["app"], 10],
];

const ask = (selection: string, text: string) =>
  apiOf(app, { request: { checkout: { repo: "app", revision: { kind: "indexed" } } } }).query(
    `query ($text: String!) { ${selection} }`,
    { text },
  );

test.each(INPUTS)("any %s gets an answer or a clear refusal", async (_, selection, samples, count) => {
  expect(await ask(selection, samples[0])).toBeTruthy();
  const property = fc.asyncProperty(mutationsOf(...samples), async (text) => {
    await resultOrRefusal(() => ask(selection, text));
  });
  await fc.assert(property, runs(count));
});

test("any cursor continues a list or is refused", async () => {
  const page = 'glob(pattern: "*", first: 2, after: $text) { files { pageInfo { endCursor } } }';
  const { endCursor } = (await ask(page, "")).glob.files.pageInfo;
  const views = Buffer.from(endCursor.slice("2.v".length), "base64url").toString();
  const repacked = mutationsOf(views).map((text) => `2.v${Buffer.from(text).toString("base64url")}`);
  expect(JSON.parse(views)).toHaveLength(1);
  const property = fc.asyncProperty(fc.oneof(mutationsOf(endCursor), repacked), async (cursor) => {
    await resultOrRefusal(() => ask(page, cursor));
    await resultOrRefusal(() => ask("export(kind: CALLS, after: $text) { __typename }", cursor));
  });
  await fc.assert(property, runs(40));
});
