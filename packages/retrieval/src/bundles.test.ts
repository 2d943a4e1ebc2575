import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { type Indexed, indexProject } from "../../../test/support/indexed.js";
import { writeFiles } from "../../../test/support/projects.js";
import { checkRendering, refusal, SHOP } from "../../../test/support/renderings.js";
import { Bundle } from "./bundle.js";
import { context, countTokens, pack, read, renderSearch, search, show } from "./index.js";

let shop: Indexed;
beforeAll(async () => {
  shop = await indexProject(SHOP);
});

const names = async (query: string, options = {}, graph = shop.graph) =>
  (await search(graph, { query, ...options })).hits.map((hit) => hit.symbol?.name ?? hit.path);
const symbol = async (name: string) => (await shop.graph.reader.symbolsNamed([name], 1))[0];
const codes = ({ caveats }) => caveats.map(({ code }) => code);

describe("search", () => {
  test("finds a declaration by its name, or by the stems of its words", async () => {
    for (const query of ["roundHalfUp", "round_half_up", "how are cents rounded?"]) {
      expect((await names(query))[0]).toBe("roundHalfUp");
    }
  });

  test("reaches code that shares no word with the query, through calls, tests and docs", async () => {
    expect(await names("invoice sales tax", { paths: ["src"] })).toContain("levy");
    expect(await names("refund credited to the customer")).toContain("settle");
    expect(await names("winter markdown")).toContain("applyRebate");
  });

  test("ranks tests and examples down unless they are asked for", async () => {
    expect((await names("format a price"))[0]).toBe("formatPrice");
    expect((await names("an example that formats a price"))[0]).toBe("formatPriceDemo");
    expect((await names("which tests cover a refund"))[0]).toBe("a refund is credited back to the customer");
  });

  test("puts a constant or a file that the query names first", async () => {
    expect((await names("is TIMEOUT_MS the base of anything"))[0]).toBe("TIMEOUT_MS");
    expect((await names("rounding in cart.ts"))[0]).toBe("invoiceTotal");
  });

  test("keeps to paths and kinds", async () => {
    expect(await names("format price", { paths: ["examples"] })).toEqual(["formatPriceDemo"]);
    expect(await names("cart total", { kinds: ["CLASS"] })).toEqual(["Cart"]);
  });

  test.each(['"roundHalfUp', "roundHalfUp AND NOT (", "text:roundHalfUp*", "NEAR(roundHalfUp, 2) ^~ \\ /"])(
    "takes %s as words",
    async (query) => expect((await names(query))[0]).toBe("roundHalfUp"),
  );

  test("says so when nothing matches", async () => {
    const { hits, caveats } = await search(shop.graph, { query: "zeppelin" });
    expect(hits).toEqual([]);
    expect((await renderSearch(hits, { budget: 100, caveats })).text).toContain("Nothing in the index");
  });

  test("sees an edit at once, and ranks as a fresh index does", async () => {
    const edited = await indexProject(SHOP);
    await names("levy", {}, edited.graph);
    const change = { "src/rates.ts": "\nexport function surcharge() {}\nexport function levy(base: number) {}\n" };
    writeFiles(edited.folder, change);
    const fresh = await indexProject({ ...SHOP, ...change });
    const query = "levy surcharge invoice";
    const { hits } = await search(await edited.at(), { query });
    expect(hits.find((hit) => hit.symbol?.name === "levy")?.startLine).toBe(3);
    expect(hits).toEqual((await search(fresh.graph, { query })).hits);
  });

  test("spans repositories, and names each beside the path", async () => {
    const one = await indexProject({ "a.ts": "export function parseInvoice() {}\n" }, { name: "one" });
    const { graph } = await indexProject({ "a.ts": "export function sendInvoice() {}\n" }, { name: "two", into: one });
    const { text } = await context(graph, { task: "invoice", budget: 200 });
    expect(text.match(/^##.*/gm)!.sort()).toEqual(["## a.ts (one)", "## a.ts (two)"]);
    expect(await names("invoice", {}, graph.within(["two"]))).toEqual(["sendInvoice"]);
    await expect(read(graph, { path: "a.ts", budget: 200 })).rejects.toEqual(refusal("BAD_INPUT", "one, two"));
  });
});

describe("context", () => {
  test("shows whole declarations under their module's summary, with neighbours merged", async () => {
    const { text, slices } = await context(shop.graph, {
      task: "formatPrice rounds",
      budget: 500,
      paths: ["money.ts"],
    });
    expect(text).toMatch(/^## src\/money.ts \(app\): Rounding and formatting of amounts.\n/);
    expect(slices.map(({ endLine }) => endLine)).toEqual([10]);
  });

  test("gives the signature of what does not fit, and marks what it shows in part", async () => {
    expect((await context(shop.graph, { task: "queue", budget: 100 })).text).toContain(
      "19-35 export function stage1(queue: number[]): void …",
    );
    const bundle = await context(shop.graph, { task: "stage3", budget: 100 });
    expect(bundle.text).toMatch(/^55-71 stage3, in part:\n55\texport function stage3/m);
    expect(codes(bundle)).toContain("TRUNCATED");
  });

  test("shows all but the end of a likely declaration that only just fails to fit", async () => {
    const whole = await show(shop.graph, [await symbol("stage3")], { budget: 1000 });
    const budget = (await countTokens(whole.text)) - 2;
    const bundle = await context(shop.graph, { task: "stage3", budget });
    checkRendering(bundle, budget, shop.folder);
    expect(bundle.text).toContain("55-71 stage3, in part:");
    expect(bundle.slices).toMatchObject([{ startLine: 55, endLine: expect.toBeOneOf([68, 69, 70]) }]);
    expect(codes(bundle)).toContain("TRUNCATED");
  });

  test("points at held source, and spends the saving on other code", async () => {
    const options = { task: "stage queue", budget: 500 };
    const first = await context(shop.graph, options);
    const held = (slice) => first.slices.some((it) => it.startLine <= slice.startLine && slice.endLine <= it.endLine);
    const second = await context(shop.graph, { ...options, held });
    checkRendering(second, 500, shop.folder);
    expect(second.text).toMatch(/^\d+-\d+ stage\d+ \(sent before, unchanged\)$/m);
    expect(second.pointers.every(held)).toBe(true);
    expect(second.slices.filter((slice) => slice.endLine - slice.startLine > 10 && !held(slice))).not.toEqual([]);
  });

  test("points at each held line once, though the stretches that it adds overlap", async () => {
    const [row] = await shop.graph.reader.filesAt([await symbol("stage3")]);
    const [lines] = (await shop.graph.texts([row])).values();
    const file = { repo: row.repo, path: row.path, lines };
    const bundle = await Bundle.open(shop.graph, { budget: 500, held: () => true });
    bundle.add(file, { startLine: 56, endLine: 62 });
    bundle.add(file, { startLine: 60, endLine: 68 });
    expect(bundle.render().text).toContain("56-62 (sent before, unchanged)\n63-68 (sent before, unchanged)");
  });

  test("refuses an empty task and a budget that holds nothing", async () => {
    await expect(context(shop.graph, { task: " \n", budget: 500 })).rejects.toEqual(refusal("BAD_INPUT", "empty"));
    await expect(context(shop.graph, { task: "cart", budget: 5 })).rejects.toEqual(refusal("BAD_INPUT", "too small"));
  });
});

describe("show", () => {
  test("gives a method with its doc, and a class that is too long by its members", async () => {
    const method = await show(shop.graph, [await symbol("invoiceTotal")], { budget: 200 });
    expect(method.slices).toMatchObject([{ path: "src/cart.ts", startLine: 7, endLine: 11 }]);
    const { text } = await show(shop.graph, [await symbol("Cart")], { budget: 70 });
    expect(text).toContain("8-11 invoiceTotal(): number …");
  });

  test("starts a function that is too long, and says where the rest is", async () => {
    const bundle = await show(shop.graph, [await symbol("stage0")], { budget: 120 });
    expect(bundle.slices[0].startLine).toBe(1);
    expect(bundle.text).toContain("Not shown whole: src/long.ts:1-17");
  });
});

describe("read", () => {
  const lines = (options) => read(shop.graph, { budget: 400, ...options });

  test("gives a range as numbered lines, up to the end of the file", async () => {
    expect((await lines({ path: "./src/rates.ts", startLine: 13, endLine: 99 })).text).toBe(
      "## src/rates.ts (app)\n13\texport const TIMEOUT_MS = 30000;",
    );
    expect(await lines({ path: "empty.txt" })).toMatchObject({ text: "Note: empty.txt is empty.", complete: true });
  });

  test("gives a long file's outline, the parts that serve the purpose, and how to get the rest", async () => {
    const reading = await lines({ path: "src/long.ts", purpose: "when are sessions evicted" });
    expect(reading.slices.map(({ startLine, endLine }) => [startLine, endLine])).toEqual([[217, 219]]);
    expect(reading.text).toContain("19-35 export function stage1(");
    expect(reading.text).toContain("Read a range of lines");
  });

  test("reads on from nextLine until the whole file is there", async () => {
    let text = "";
    for (let startLine: number | null = 1; startLine !== null; ) {
      const reading = await lines({ path: "src/long.ts", startLine });
      text += reading.slices[0].text;
      startLine = reading.nextLine;
    }
    expect(text).toBe(SHOP["src/long.ts"]);
  });

  test.each([
    [{ path: "../secret" }, "BAD_INPUT", "outside the repository"],
    [{ path: "src/../../secret" }, "BAD_INPUT", "outside the repository"],
    [{ path: "/elsewhere/a.ts" }, "BAD_INPUT", "outside the repository"],
    [{ path: "src" }, "BAD_INPUT", "is a folder"],
    [{ path: "mony.ts" }, "UNKNOWN_PATH", "Did you mean src/money.ts?"],
    [{ path: "logo.png" }, "NOT_INDEXED", "not in the index"],
    [{ path: "src/rates.ts", startLine: 14 }, "BAD_INPUT", "has 13 lines"],
    [{ path: "src/rates.ts", startLine: 3, endLine: 2 }, "BAD_INPUT", "ends before it starts"],
  ])("refuses %j", (options, code, text) => expect(lines(options)).rejects.toEqual(refusal(code, text)));
});

describe("pack", () => {
  test("holds every line when there is room", async () => {
    const packed = await pack(shop.graph, { repo: "app", path: "src", budget: 20_000 });
    const sources = Object.entries(SHOP).filter(([path]) => path.startsWith("src/"));
    expect(packed.slices.map(({ text }) => text).sort()).toEqual(
      sources.map(([, text]) => text.replace("\uFEFF", "")).sort(),
    );
    expect(packed.caveats).toEqual([]);
  });

  test("gives much-used code its source, other code a line, and tests nothing", async () => {
    const { text } = await pack(shop.graph, { repo: "app", budget: 650 });
    expect(text).toContain("5\t  return Math.floor(amount * 100 + 0.5) / 100;");
    expect(text).toMatch(/^19-35 .*stage1/m);
    expect(text).not.toContain("settle(5)");
    await expect(pack(shop.graph, { repo: "app", path: "lib", budget: 500 })).rejects.toEqual(
      refusal("UNKNOWN_PATH", "lib"),
    );
  });
});

test("every bundle is exact and within its budget", () => {
  const words = fc.array(fc.constantFrom("oddlySaved", "naïve", "cart", "stage", "round", "sales", "settle"), {
    minLength: 1,
  });
  const paths = fc.constantFrom("src/odd.ts", "src/long.ts", "src/cart.ts", "README.md");
  return fc.assert(
    fc.asyncProperty(words, paths, fc.integer({ min: 60, max: 900 }), async (chosen, path, budget) => {
      const task = chosen.join(" ");
      const wanted = await Promise.all(["Cart", "stage2", "clear", "oddlySaved"].map(symbol));
      for (const rendering of [
        await context(shop.graph, { task, budget }),
        await read(shop.graph, { path, purpose: task, budget }),
        await pack(shop.graph, { repo: "app", budget }),
        await show(shop.graph, wanted, { budget, introduction: ["Four things."] }),
      ]) {
        checkRendering(rendering, budget, shop.folder);
      }
    }),
    { seed: 6, numRuns: 60 },
  );
});
