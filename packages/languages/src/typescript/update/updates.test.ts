import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, memoryTree } from "../../../../../test/support/analyse.js";
import { typescript } from "../index.js";

const PROJECT = {
  "pets.ts": "export class Cat { speak() {} }\nexport class Dog { speak() {} bark() {} }",
  "shop.ts": `import { Cat, Dog } from "./pets";
    export function declared(): Cat { return new Cat(); }
    export function inferred() { const price = 1; return { pet: new Cat(), price, feed() {} }; }`,
  "index.ts": 'export * from "./shop";',
  "main.ts": 'import { inferred } from "./index";\ninferred().pet.speak();',
  "other.ts": "export const alone = 1;",
};

test.each([
  ["a comment", "export function declared", "// new\nexport function declared", ["shop.ts"]],
  ["a body with a declared result", "return new Cat();", "return new Dog();", ["shop.ts"]],
  ["a body whose inferred result stays", "price = 1", "price = 2 * 3", ["shop.ts"]],
  ["an inferred result", "pet: new Cat()", "pet: new Dog()", ["index.ts", "main.ts", "shop.ts"]],
  ["a signature", "(): Cat", "(): Dog", ["index.ts", "main.ts", "shop.ts"]],
])("an edit of %s relinks what it must", async (_, from, to, relinked) => {
  const previous = await analyse(PROJECT);
  const { yielded } = await analyse({ ...PROJECT, "shop.ts": PROJECT["shop.ts"].replace(from, to) }, { previous });
  expect(yielded).toEqual(relinked);
});

test("a file that exports nothing relinks its importers only once it does", async () => {
  const files = { "set-up.ts": 'import "./other";\nconst a = 1;', "main.ts": 'import { a } from "./set-up";\na;' };
  const previous = await analyse({ ...PROJECT, ...files });
  const after = async (text) => (await analyse({ ...PROJECT, ...files, "set-up.ts": text }, { previous })).yielded;
  expect(await after('import "./other";\nconst a = "", b = 2;')).toEqual(["set-up.ts"]);
  expect(await after('import "./other";\nexport const a = 1;')).toEqual(["main.ts", "set-up.ts"]);
});

const pet = (name) => `export class ${name} { speak() {} }`;
const maker = (body) => `import { Cat, Dog } from "./pets"; import { first, second } from "./tools";\nexport ${body}`;

/** The versions that each file can have; null is its absence. The first of each make a project that links. */
const VERSIONS = {
  "tsconfig.json": [
    '{ "compilerOptions": { "paths": { "@/*": ["src/*"] } } }',
    '{ "compilerOptions": { "paths": { "@/*": ["lib/src/*"] }, "strict": false } }',
    '{ "extends": "./base.json" }',
    "{",
    null,
  ],
  "base.json": ['{ "compilerOptions": { "paths": { "@/*": ["src/*"] } } }', "{}", null],
  "lib/tsconfig.json": [null, "{}"],
  "lib/package.json": [
    '{ "name": "lib", "main": "dist/index.js" }',
    '{ "name": "lib", "main": "dist/make.js" }',
    '{ "name": "renamed" }',
    null,
  ],
  "lib/src/index.ts": [
    'export * from "../../src/make";',
    "export function make() { return track(); }",
    'export * from "outside";',
    null,
  ],
  "lib/src/make.ts": ["export const make = () => ({ speak() {} });", "export const make = () => { throw 1; };", null],
  "src/pets.ts": [
    pet("Cat") + pet("Dog"),
    `\n${pet("Dog")}${pet("Cat")}`,
    `${pet("Dog")} export class Cat extends Dog {}`,
    pet("Cat"),
    null,
  ],
  "src/pets/index.ts": [null, pet("Cat") + pet("Dog")],
  "src/tools.ts": [
    "export function first() {} export function second() {}",
    "[].map(() => { function first() {} }); export function first() {} export function second() {}",
    "export const first = () => {}; export const second = first;",
  ],
  "src/make.ts": [
    maker("function make() { return new Cat(); }"),
    maker("function make() { const pet = new Cat(); return pet; }"),
    maker("function make() { return new Dog(); }"),
    maker("function make() { return Math.random() ? new Dog() : new Cat(); }"),
    maker("function make() { const speak = first; return { speak }; }"),
    maker("function make() { const speak = second; return { speak }; }"),
    maker("function make() { return { speak() {} }; }"),
    maker("function make() { function speak() {} return { speak() {} }; }"),
    maker("function make() { return track(); }"),
    maker("function make() { return missing(); }"),
    maker("function make(): Cat { return new Dog(); }"),
    maker("function make( {"),
  ],
  "src/globals.d.ts": [null, 'declare function track(): import("./pets").Dog;', "declare function track(): void;"],
  "src/plugin.ts": [
    null,
    'export {}; declare module "./pets" { interface Cat { purr(): void } }',
    "function track() {}",
    "export {};",
  ],
  "src/legacy.js": [
    'const { Cat, Dog } = require("./pets"); exports.Old = class { constructor() { this.pet = new Cat(); } };',
    'const { Cat, Dog } = require("./pets"); exports.Old = class { constructor() { this.pet = new Dog(); } };',
    'const { Cat, Dog } = require("./pets"); exports.Old = class { constructor() { /** @type {Dog} */ this.pet = new Cat(); } };',
    null,
  ],
  "src/main.ts": [
    `import { make } from "@/make"; import * as lib from "lib"; import { Old } from "./legacy";
     make().speak(); make().purr(); lib.make().speak(); new Old().pet.speak();`,
  ],
  "src/alone.ts": ["export const run = () => track().speak();"],
};

const choiceOf = (path) => fc.nat(VERSIONS[path].length - 1).map((version) => [path, version]);
const anyEdit = fc.oneof(choiceOf("src/make.ts"), fc.constantFrom(...Object.keys(VERSIONS)).chain(choiceOf));

const filesOf = (chosen) =>
  Object.fromEntries(
    Object.entries(VERSIONS)
      .map(([path, versions]) => [path, versions[chosen.get(path) ?? 0]])
      .filter(([, text]) => text !== null),
  );

async function update(analyser, tree, previous) {
  const rows = new Map([...(previous?.rows ?? [])].filter(([path]) => tree.files.has(path)));
  const memos = new Map([...(previous?.rows ?? [])].map(([path, { memo }]) => [path, memo]));
  const input = { tree, previous: previous && { tree: previous.tree, memos }, dependencies: [], onProgress() {} };
  for await (const { keepsSurface: _, ...file } of analyser.analyse({ ...input, withFacts: true }))
    rows.set(file.path, file);
  return { tree, rows };
}

async function coldUpdate(tree, previous) {
  const analyser = await typescript.createAnalyser();
  return update(analyser, tree, previous).finally(() => analyser.close());
}

test("any series of edits, in a warm process or a cold one, gives the rows of a rebuild", async () => {
  const warm = await typescript.createAnalyser();
  const step = fc.record({ edits: fc.array(anyEdit, { minLength: 1, maxLength: 2 }), isCold: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyEdit, { maxLength: 5 }),
      fc.array(step, { minLength: 5, maxLength: 5 }),
      async (start, steps) => {
        const chosen = new Map(start);
        let state = await update(warm, memoryTree(filesOf(chosen)), null);
        for (const { edits, isCold } of steps) {
          for (const [path, version] of edits) chosen.set(path, version);
          const tree = memoryTree(filesOf(chosen));
          state = await (isCold ? coldUpdate(tree, state) : update(warm, tree, state));
          expect(state.rows).toEqual((await coldUpdate(tree, null)).rows);
        }
      },
    ),
    { seed: 5, numRuns: 10 },
  );
  await warm.close();
});
