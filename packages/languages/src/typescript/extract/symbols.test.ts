import { expect, test } from "vitest";
import { analyse } from "../../../../../test/support/analyse.js";

const symbolsOf = async (text, path = "a.ts") => (await analyse({ [path]: text })).symbols;

const outlineOf = async (text, path) =>
  (await symbolsOf(text, path))
    .slice(1)
    .map(({ id, kind, exported, modifiers }) =>
      [kind, id.slice(id.indexOf("#") + 1), exported && "exported", ...modifiers].filter(Boolean).join(" "),
    );

test("TypeScript's declarations", async () => {
  expect(
    await outlineOf(`
      export abstract class Repo {
        static readonly table = "t";
        #cache = new Map();
        constructor(private db: Db, public name: string, plain: number) {}
        get size() { return 0; }
        set size(value) {}
        abstract find(): void;
        @logged protected save = async () => { const step = () => {}; const count = 1; };
      }
      interface Db { query(): void; pool?: number }
      interface Db { close(): void }
      export type Hooks = { before(): void };
      enum Level { Low }
      export namespace Text { export function trim() {} function hidden() {} }
      const routes = { home: () => {}, port: 80, admin: { list() {} } };
      export const Id = 1;
      export type Id = number;
      export const { left } = pair();
      export { Level };
      export default function () {}
    `),
  ).toEqual([
    "CLASS Repo exported abstract",
    "FIELD Repo.table exported static readonly",
    "FIELD Repo.#cache private",
    "CONSTRUCTOR Repo.constructor exported",
    "FIELD Repo.db private",
    "FIELD Repo.name exported",
    "METHOD Repo.size exported accessor",
    "METHOD Repo.find exported abstract",
    "METHOD Repo.save exported async protected decorated",
    "FUNCTION Repo.save.step",
    "INTERFACE Db",
    "METHOD Db.query abstract",
    "FIELD Db.pool optional",
    "METHOD Db.close abstract",
    "TYPE Hooks exported",
    "METHOD Hooks.before exported abstract",
    "ENUM Level exported",
    "FIELD Level.Low exported",
    "NAMESPACE Text exported",
    "FUNCTION Text.trim exported",
    "FUNCTION Text.hidden",
    "VARIABLE routes",
    "METHOD routes.home",
    "FIELD routes.admin",
    "METHOD routes.admin.list",
    "VARIABLE Id exported",
    "TYPE Id~2 exported",
    "VARIABLE left exported",
    "FUNCTION default exported default",
  ]);
});

test("JavaScript's declarations by assignment", async () => {
  expect(
    await outlineOf(
      `
      const fs = require("fs");
      Shape.prototype.area = function () { this.cached = 1; this.width = 2; };
      function Shape() { this.width = 0; }
      Shape.unit = () => {};
      class Timer { constructor() { this.ticks = 0; this.stop = this.stop.bind(this); } stop() { this.ticks = 1; } }
      exports.Shape = Shape;
      exports.limit = 10;
      module.exports.parse = function parse() {};
    `,
      "a.js",
    ),
  ).toEqual([
    "METHOD Shape.area exported",
    "FIELD Shape.cached exported",
    "FIELD Shape.width exported",
    "FUNCTION Shape exported",
    "METHOD Shape.unit exported",
    "CLASS Timer",
    "CONSTRUCTOR Timer.constructor",
    "FIELD Timer.ticks",
    "METHOD Timer.stop",
    "VARIABLE limit exported",
    "FUNCTION parse exported",
  ]);
});

test("test cases are named by their titles, and a hook's code belongs to its suite", async () => {
  const text = `
    function reset() {}
    describe.each([1])("cart %d", () => {
      beforeEach(() => reset());
      it("adds", () => {});
      it.skip("adds", () => {});
      test.each\`a\`(\`has \${count} items\`, () => {});
      it.todo("later");
    });
    test.describe("page", () => { test.beforeEach(() => {}); });
    /x/.test("no test");
  `;
  expect(await outlineOf(text)).toEqual([
    "FUNCTION reset",
    "TEST cart %25d suite",
    "TEST cart %25d.adds",
    "TEST cart %25d.adds~2",
    expect.stringMatching(/^TEST cart %25d\.has \$\{count\} items$/),
    "TEST cart %25d.later",
    "TEST page suite",
  ]);
  const { edges } = await analyse({ "a.ts": text });
  expect(edges.find(({ to }) => to === "app:a.ts#reset").from).toBe("app:a.ts#cart %25d");
});

test("a title that no store could keep is made fit", async () => {
  const [, odd, long] = await symbolsOf(`it("a\\0b\\ud800", () => {}); it("${"x".repeat(5000)}", () => {});`);
  expect([odd.name, long.name.length]).toEqual(["a\uFFFDb\uFFFD", 1000]);
});

test("overloads are one symbol with an exact range, a signature and a doc comment", async () => {
  const [file, read] = await symbolsOf(
    [
      "/** Reads files. */",
      "",
      "/**",
      " * Reads one. \u2028 is no line break.",
      " */",
      "// biome-ignore lint: a directive is no doc",
      "export function read(",
      "  path: string, // where",
      "): string;",
      "export function read(this: void, { fd }: Handle, size?: number, ...flags: string[]): string;",
      "export function read(...all: unknown[]) {",
      "  return '';",
      "}",
    ].join("\n"),
  );
  expect(file.doc).toBe("Reads files.");
  expect(read).toMatchObject({
    ...{ docLine: 3, startLine: 7, startColumn: 1, nameLine: 7, nameColumn: 17, endLine: 13, endColumn: 2 },
    signature: "export function read(path: string): string",
    doc: "Reads one. \u2028 is no line break.",
    otherNames: [
      { line: 10, column: 17 },
      { line: 11, column: 17 },
    ],
    overloads: [
      [{ name: "path", type: "string" }],
      [
        { name: "", type: "Handle" },
        { name: "size", optional: true },
        { name: "flags", rest: "positional" },
      ],
    ],
  });
});

const ORIGINAL = `
  import { a } from "./a";
  setUp("x");
  export class Cart {
    total(rate: number, options: { round: Rounder }): number { return [1, 2].map(n => n * rate)[0] + -1; }
  }
  export const empty = (cart: Cart) => ({ "size": 0 });
`;

/** Which hashes an edit changes, by position among the symbols. */
async function changedBy(edited) {
  const [before, after] = [await symbolsOf(ORIGINAL), await symbolsOf(edited)];
  return before.flatMap((symbol, index) =>
    ["signatureHash", "bodyHash"]
      .filter((hash) => symbol[hash] !== after[index][hash])
      .map((hash) => `${symbol.name} ${hash}`),
  );
}

test("formatting, comments and imports change no hash", async () => {
  const formatted = `
    import { a, b } from './a'
    setUp('x',)
    /** A cart. */
    export class Cart {
      total(
        rate: number, // a share
        options: { round: Rounder; },
      ): number {
        return ([1, 2,].map((n) => n * rate)[0]) + -1
      };
    }
    export const empty = (cart: Cart,) => ({ size: 0, })
  `;
  expect(await changedBy(formatted)).toEqual([]);
});

test.each([
  ["total(", "sum(", []],
  ["-1", "+1", ["total bodyHash"]],
  ["rate: number", "rate?: number", ["total signatureHash"]],
  ["Rounder", "Other", ["total signatureHash", "round signatureHash"]],
  ["export const", "const", ["empty signatureHash"]],
  ["(cart: Cart)", "async (cart: Cart)", ["empty signatureHash"]],
  ['"size": 0', '"size": 1', ["empty bodyHash"]],
  ["class Cart", "class Cart extends Base", ["Cart signatureHash"]],
  ['"x"', '"y"', ["a.ts bodyHash"]],
])("%s → %s changes %j", async (from, to, changed) => {
  expect(await changedBy(ORIGINAL.replace(from, to))).toEqual(changed);
});

test("a syntax error is reported, and a file too deep for the compiler costs no other", async () => {
  const { files } = await analyse({
    "broken.ts": "export function ok() {}\nconst x = ;\n",
    "deep.ts": `export const deep = ${"[".repeat(50_000)}${"]".repeat(50_000)};`,
    "chain.ts": `export function last() {}\nexport const chain = last${".next()".repeat(50_000)};`,
    "long.ts": `import { ok } from "./broken";\nexport const long = ${'"a" + '.repeat(20_000)}ok();`,
    "typed.js": `export const v0 = { f() {} };\n${Array.from({ length: 5000 }, (_, n) => `const v${n + 1} = [v${n}][0];`).join("\n")}\nv5000.f();`,
    "user.ts": 'import { ok } from "./broken";\nimport { deep } from "./deep";\nok(deep);',
  });
  const codes = Object.fromEntries([...files].map(([path, { problem }]) => [path, problem?.code]));
  expect(codes).toEqual({
    "broken.ts": "SYNTAX",
    "chain.ts": "PARSER_LIMIT",
    "deep.ts": "PARSER_LIMIT",
    "typed.js": "PARSER_LIMIT",
  });
  expect(files.get("broken.ts").problem.message).toContain("line 2");
  expect(files.get("typed.js").symbols.length).toBeGreaterThan(5000);
  expect(files.get("typed.js").edges).toContainEqual(expect.objectContaining({ resolution: "unresolved", to: "f" }));
  for (const path of ["long.ts", "user.ts"]) {
    expect(files.get(path).edges).toContainEqual(expect.objectContaining({ kind: "CALLS", to: "app:broken.ts#ok" }));
  }
});
