import { asRegex, Lines } from "@codereach/model";
import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { type Indexed, indexProject } from "../../../test/support/indexed.js";
import { checkRendering, refusal, SHOP } from "../../../test/support/renderings.js";
import { glob, grep, renderGlob, renderGrep, withSymbols } from "./index.js";
import { pathPattern } from "./path-pattern.js";
import { textPattern } from "./text-pattern.js";

const FILES = { ...SHOP, "data/wide.txt": `${"word ".repeat(150)}needle ${"a".repeat(200)}!\n` };

let shop: Indexed;
beforeAll(async () => {
  shop = await indexProject(FILES);
});

const places = async (pattern: string, options = {}) =>
  (await grep(shop.graph, { pattern, ...options })).matches.map(({ file, line }) => `${file.path}:${line}`);

async function rendered(pattern: string, budget: number, context = 0) {
  const { matches, caveats } = await grep(shop.graph, { pattern });
  const rendering = await renderGrep(shop.graph, await withSymbols(shop.graph, matches), { budget, context, caveats });
  checkRendering(rendering, budget, shop.folder);
  return rendering.text;
}

describe("grep", () => {
  test("takes a pattern literally, with case, word and path options", async () => {
    expect(await places("(amount).toFixed(")).toEqual(["src/money.ts:9"]);
    expect(await places("timeout_ms")).toEqual([]);
    expect(await places("timeout_ms", { ignoreCase: true })).toEqual(["src/rates.ts:13"]);
    expect(await places("NAÏVE", { ignoreCase: true })).toEqual(["src/odd.ts:2"]);
    expect(await places("stage1", { word: true })).toEqual(["src/long.ts:19"]);
    expect(await places("settle", { paths: ["src", "!*.test.ts"] })).toEqual(["src/rates.ts:9"]);
  });

  test("says when the paths hold no file, and gives less context rather than no hit", async () => {
    const { caveats } = await grep(shop.graph, { pattern: "settle", paths: ["nowhere/"] });

    expect(caveats[0].message).toContain("No indexed file is in these paths");
    expect(await rendered("stage1(", 80, 50)).toMatch(/^19\t/m);
  });

  test("names each hit's declaration, and repeats no line of context", async () => {
    expect(await rendered("net", 300, 1)).toBe(
      [
        "## src/cart.ts (app)",
        "in Cart.invoiceTotal:",
        "8\t  invoiceTotal(): number {",
        "9\t    const net = this.items.reduce((sum, item) => sum + item, 0);",
        "10\t    return roundHalfUp(net + levy(net));",
        "11\t  }",
      ].join("\n"),
    );
  });

  test("says what did not fit, and cuts a long line at its match", async () => {
    expect(await rendered("queue.push", 150)).toMatch(/Showing \d+ of 180\. Narrow/);
    expect(await rendered("needle", 150)).toMatch(/^1 \(part of a long line\) ….* needle a/m);
    expect(await rendered("a|b", 50)).toContain("taken as literal text");
  });

  test("opens only the files that the index names", async () => {
    const opened = vi.spyOn(shop.graph, "readTexts");
    await places("(?i)(evict\\w+sessions|applyrebate)\\(\\w", { regex: true });
    expect(opened.mock.calls.flatMap(([files]) => files.map(({ path }) => path)).sort()).toEqual([
      "README.md",
      "src/long.ts",
      "src/rates.ts",
    ]);
    opened.mockRestore();
  });

  test("finds what a plain scan finds, whatever the index narrows", () => {
    const atom = fc.constantFrom("round", "Half", "base", "export ", "\\w+", ".*", "[a-f]", "\\(", "num", "^", ";$");
    const piece = fc.oneof(
      atom,
      fc.tuple(atom, atom, fc.constantFrom("", "?", "*", "+", "{0,2}")).map(([a, b, times]) => `(?:${a}|${b})${times}`),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(piece, { minLength: 1, maxLength: 3 }), fc.boolean(), async (pieces, ignoreCase) => {
        const pattern = pieces.join("");
        const paths = ["src/cart.ts", "src/money.ts", "src/rates.ts"];
        // Nested repetition would make the backtracking reference take for ever.
        fc.pre(!/(?:\\w\+|\.\*)[^)]*\)[*+{]/.test(pattern));
        const expression = new RegExp(pattern, ignoreCase ? "i" : "");
        const expected = paths.flatMap((path) =>
          FILES[path]
            .trimEnd()
            .split("\n")
            .flatMap((line, index) => (expression.test(line) ? `${path}:${index + 1}` : [])),
        );
        expect(await places(pattern, { regex: true, ignoreCase, paths })).toEqual(expected);
      }),
      { seed: 6, numRuns: 200 },
    );
  });

  test("finds plain text where the same expression does, in any case", () => {
    const text = (maxLength) =>
      fc.string({ unit: fc.constantFrom(..."aAsSſkKKσςΣiIİıß.(😀"), minLength: 1, maxLength });
    fc.assert(
      fc.property(text(20), text(4), text(4), fc.boolean(), (pattern, before, after, ignoreCase) => {
        const plain = textPattern({ pattern, ignoreCase });
        const expression = textPattern({ pattern: asRegex(pattern), regex: true, ignoreCase });
        for (const middle of [pattern, pattern.toUpperCase(), pattern.toLowerCase(), ""]) {
          const line = before + middle + after;
          expect(plain.find(line)).toBe(expression.find(line));
          if (expression.find(line) >= 0) expect([...expression.linesToTry(new Lines(`\n${line}\n`))]).toContain(2);
        }
      }),
      { seed: 7, numRuns: 500 },
    );
    const lines = new Lines("Total total\nno such word\r\n\nsubTOTAL");
    expect([...textPattern({ pattern: "total", ignoreCase: true }).linesToTry(lines)]).toEqual([1, 4]);
    expect([...textPattern({ pattern: "^$", regex: true }).linesToTry(lines)]).toEqual([1, 2, 3, 4]);
  });

  test("finishes a pattern that makes backtracking take exponential time", async () => {
    expect(await places("(a+)+$", { regex: true, paths: ["data"] })).toEqual([]);
  });

  test.each([
    ["", "empty"],
    ["(open", "not a valid regular expression"],
    ["a(?=b)", "look-around"],
    ["a\nb", "line break"],
    ["(\\w{900}x){1}(\\d{900}y)(a{900})(b{900})(c{900})(d{900})", "too large"],
  ])("refuses %j", (pattern, text) =>
    expect(places(pattern, { regex: true })).rejects.toEqual(refusal("BAD_INPUT", text)),
  );
});

describe("glob", () => {
  test.each([
    ["*.md", ["README.md"]],
    ["rates*", ["src/rates.test.ts", "src/rates.ts"]],
    ["src/{cart,mon?y}.ts", ["src/cart.ts", "src/money.ts"]],
    ["**/[d-e]*.t[!x]", ["examples/demo.ts"]],
    ["examples/", ["examples/demo.ts"]],
    ["app/*", []],
    ["app/**", ["app/[id]/page.ts"]],
    ["app/[id]/page.ts", ["app/[id]/page.ts"]],
    ["./*.txt", ["empty.txt"]],
  ])("%s", async (pattern, paths) => {
    expect((await glob(shop.graph, pattern)).files.map(({ path }) => path)).toEqual(paths);
  });

  test("lists a skipped file as such", async () => {
    const { files } = await glob(shop.graph, "{logo,README}.*");
    expect((await renderGlob(files, { budget: 100 })).text).toBe("README.md (app) 7 lines\nlogo.png (app) binary");
  });

  test.each(["", "../*", "/src/*", "a{b", "a[b", "[z-a]"])("refuses %j", (pattern) =>
    expect(glob(shop.graph, pattern)).rejects.toEqual(refusal("BAD_INPUT", "glob")),
  );

  test("does not backtrack", () => {
    expect(pathPattern(`${"*a".repeat(40)}b`).matches("a".repeat(200))).toBe(false);
  });
});
