import { createRequire } from "node:module";
import type { Review } from "@codereach/analysis/review/index";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { beforeAll, describe, expect, test } from "vitest";
import { reviewOf } from "../../../../test/support/review.js";
import { MAX_MARKDOWN, reviewMarkdown, reviewSarif, reviewText, webUrlOf } from "./index.js";

const ODD = "</details><img src=x onerror=alert(1)> @someone #12 [a](http://example.com) ``` \u001b[31m {0}";
const URLS = new Map([["app", "https://example.com/org/app"]]);

let review: Review;
beforeAll(async () => {
  ({ review } = await reviewOf(`
    //- CODEOWNERS
    * @org/team
    //- lib.ts
    -| export function gone() { return "gone"; }
    -| export function kept() { return 1; }
    +| export function kept() { return 2; }
    //- my (app) @here.ts
    import * as lib from "./lib";
    export function run() { lib.gone(); } // ${ODD}
    export const odd = { ${JSON.stringify(ODD)}() { run(); } };
    //- a.test.ts
    import { test } from "vitest";
    import { run } from "./my (app) @here";
    test(${JSON.stringify(ODD)}, () => { run(); });
    //- @scope.scala
    +| object Main
  `));
});

describe("Markdown", () => {
  const outsideCode = (markdown: string) =>
    markdown.replace(/^(`{3,})\w+\n[\s\S]*?\n\1$/gm, "").replace(/(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)/g, "");

  test("has the verdict first, a graph, and permalinks to committed lines alone", () => {
    const markdown = reviewMarkdown(review, URLS);
    expect(markdown).toMatch(/^## 🔴 High risk\n/);
    expect(markdown).toContain('```mermaid\nflowchart RL\n  n0["run"]:::broken --> n1["gone"]:::changed');
    const blob = `https://example.com/org/app/blob/${review.base.commit}`;
    expect(markdown).toContain(`(${blob}/my%20%28app%29%20%40here.ts#L2)`);
    expect(markdown).toContain(`removed \`gone\` [\`lib.ts:1\`](${blob}/lib.ts#L1)`);
    expect(markdown).toContain("body `kept` `lib.ts:1`");
  });

  test("keeps code and names as text, and mentions nobody", () => {
    const markdown = reviewMarkdown(review);
    expect(markdown).toContain("onerror");
    const prose = outsideCode(markdown);
    expect(prose).not.toMatch(/@\w|(?<!&)#\d|<img|\]\(|http:\/\/|\p{Cc}(?<!\n)/u);
    expect(prose.match(/<\/details>/g)).toHaveLength(prose.match(/<details/g)!.length);
  });

  test("fits a comment however much there is to say", () => {
    const many = <T>(items: T[]) => Array.from({ length: 3000 }, () => items).flat();
    const commands = many(review.commands).map((it) => ({ ...it, command: "x".repeat(9000) }));
    const markdown = reviewMarkdown(
      { ...review, broken: many(review.broken), reach: many(review.reach), tests: many(review.tests), commands },
      URLS,
    );
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(MAX_MARKDOWN);
    expect(markdown).toMatch(/<b>Broken<\/b> \(3,000\)[\s\S]*… and 2,9\d\d more/);
  });
});

test("SARIF is valid, and its fingerprints outlive moved lines", () => {
  const { id, $schema, ...schema } = createRequire(import.meta.url)(
    "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
  );
  const ajv = new Ajv({ strict: false, unicodeRegExp: false });
  addFormats(ajv);
  const sarif = JSON.parse(reviewSarif(review));
  ajv.validate(schema, sarif);
  expect(ajv.errors).toBeNull();
  expect(ajv.validate(schema, { ...sarif, version: "3" })).toBe(false);
  const { results } = sarif.runs[0];
  expect(results.map(({ ruleId, level }) => `${ruleId} ${level}`)).toEqual([
    "unresolved-use error",
    "not-analysed warning",
    "untested-change note",
  ]);
  expect(results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "my%20(app)%20%40here.ts" },
    region: { startLine: 2, startColumn: 29 },
  });
  const moved = review.broken.map((it) => ({ ...it, site: { ...it.site, line: 9 } }));
  expect(JSON.parse(reviewSarif({ ...review, broken: moved })).runs[0].results[0].partialFingerprints).toEqual(
    results[0].partialFingerprints,
  );
});

test("text gives each broken use with its code, and nothing that a terminal obeys", () => {
  const text = reviewText(review);
  expect(text).toContain("  gone was removed.\n    my (app) @here.ts:2  export function run() { lib.gone(); }");
  expect(text).not.toMatch(/\p{Cc}(?<!\n)/u);
});

test.each([
  ["git@example.com:org/app.git", "https://example.com/org/app"],
  ["https://user:secret@example.com/org/app.git/", "https://example.com/org/app"],
  ["ssh://git@example.com:2222/org/app", "https://example.com/org/app"],
  ["/srv/app.git", null],
  ["javascript:alert(1)", null],
])("the remote %s is browsed at %s", (remote, url) => {
  expect(webUrlOf(remote)).toBe(url);
});
