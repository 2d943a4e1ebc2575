import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { type Indexed, indexProject } from "../../../test/support/indexed.js";
import { SHOP } from "../../../test/support/renderings.js";
import { renderVerification, verifyCitations } from "./index.js";

let shop: Indexed;
beforeAll(async () => {
  shop = await indexProject({ ...SHOP, "lib/page.ts": "export const other = 2;\n", "my docs/read me.md": "Hello\n" });
});

const verdicts = async (prose: string) =>
  (await verifyCitations(shop.graph, prose)).citations
    .map(({ status, correction }) => (correction ? `${status} ${correction.path}:${correction.line}` : status))
    .join(", ");

test.each([
  ["`roundHalfUp` is at src/money.ts:4.", "VERIFIED"],
  ["src/money.ts:5 is inside roundHalfUp", "VERIFIED"],
  ["`Cart.invoiceTotal()` (cart.ts:8-11) calls `levy`, unlike `settle`.", "VERIFIED"],
  ["It does `amount*100 + 0.5` at `src/money.ts:5:10`", "VERIFIED"],
  ["`Math.floor(... 0.5)` at src/money.ts#L4-L6", "VERIFIED"],
  ["[`money.ts:4`](src/money.ts#L4) declares `roundHalfUp`", "VERIFIED"],
  ['File "/srv/app/src/money.ts", line 8, in formatPrice', "VERIFIED"],
  [
    "See src\\rates.ts:1:\n\n```ts\nexport function levy(base: number): number {\n    return base * 0.2;\n```",
    "VERIFIED",
  ],
  ["`page` is in app/[id]/page.ts:1", "VERIFIED"],
  ["`other` is in page.ts:1", "VERIFIED"],
  ["See (src/money.ts:2). `settle` is another matter.", "EXISTS"],
  ["It greets at `my docs/read me.md:1`", "EXISTS"],
  ["`formatPrice` is at src/money.ts:4", "MOVED src/money.ts:8"],
  ["`formatPrice` is at src/money.ts:400", "MOVED src/money.ts:8"],
  ['src/rates.ts:2 says "base * 0.9"', "MOVED src/rates.ts:6"],
  ["`formatPrice` is at line 4 of src/money.ts.", "MOVED src/money.ts:8"],
  ["Lines 4-6 in `src/money.ts` hold `roundHalfUp`", "VERIFIED"],
  ["**src/money.ts:4** `roundHalfUp`, src/rates.ts:1 `levy`", "VERIFIED, VERIFIED"],
  ["`round` is at src/money.ts:4", "MISMATCH"],
  ["`levy` is at src/money.ts:4", "MISMATCH src/rates.ts:1"],
  ["`levy` (src/rates.ts:1) calls `lookUpRate`", "MISMATCH"],
  ["src/rates.ts:1:\n```\nreturn base * 0.7;\n```", "MISMATCH"],
  ["src/money.ts:11, src/money.ts:0 and src/money.ts:5-4", "NO_SUCH_LINE, NO_SUCH_LINE, NO_SUCH_LINE"],
  ["`levy` is in src/tax.ts:1", "NO_SUCH_FILE src/rates.ts:1"],
  ["../src/money.ts:1", "NO_SUCH_FILE"],
  ["page.ts:1", "AMBIGUOUS"],
  ["logo.png:1", "UNREADABLE"],
  ["`levy` (rates.ts:1) and `settle` (rates.ts:5) differ", "VERIFIED, MOVED src/rates.ts:9"],
  ["At 10:30, https://example.com/a.ts:80, example.com:443 and 127.0.0.1:80 were down, see line 4", ""],
])("%j is %s", async (prose, expected) => expect(await verdicts(prose)).toBe(expected));

test("the text gives the false citations first, each with what is there", async () => {
  const { citations } = await verifyCitations(shop.graph, "See src/rates.ts:13. `settle` is at src/rates.ts:2.");
  expect((await renderVerification(citations, { budget: 200 })).text.split("\n").slice(0, 3)).toEqual([
    "2 citations, 1 false.",
    "MOVED src/rates.ts:2: `settle` is at line 9.",
    "  line 2 (in levy): return base * 0.2;",
  ]);
});

test("any prose gets an answer", async () => {
  const piece = fc.constantFrom(
    "src/money.ts",
    ":",
    "4",
    "-",
    "`",
    '"',
    "```",
    "\n",
    " ",
    "...",
    "levy",
    "(",
    "]",
    "#L",
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: "max" }), async (pieces) => {
      const prose = `x ${pieces.join("")}`;
      for (const { cited } of (await verifyCitations(shop.graph, prose)).citations) expect(prose).toContain(cited);
    }),
    { seed: 6, numRuns: 300 },
  );
  for (const repeated of ["a", "a/", "`", "[a]/", "(a)/", "a.b "]) {
    expect(await verdicts(repeated.repeat(20_000))).toBe("");
  }
});
