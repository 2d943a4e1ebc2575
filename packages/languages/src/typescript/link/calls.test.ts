import { expect, test } from "vitest";
import { analyse, checkCalls } from "../../../../../test/support/analyse.js";

/** Each site of a file as one line of text. */
const sitesOf = ({ edges }, path) =>
  edges
    .filter((edge) => edge.path === path)
    .flatMap(({ kind, resolution, to, sites }) =>
      sites.map(({ line, name, form }) =>
        [line, kind, name, resolution === "unresolved" ? `?${to}` : to.replace(/^app:/, ""), form]
          .filter(Boolean)
          .join(" "),
      ),
    )
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

test("one name means another declaration in each scope, however often it was used before", () =>
  checkCalls(`
    //- a.ts
    function run() {} // def: outer
    function main(
      first = run(), // calls: outer
    ) {
      const run = () => {}; // def: inner
      run(); // calls: inner
      {
        function run() {} // def: block
        if (first) run(); // calls: block
      }
      run(); // calls: inner
    }
    run(); // calls: outer
  `));

test("`new` reaches a declared constructor, and its class stays findable", () =>
  checkCalls(`
    //- a.ts
    class Base { // def: Base
      constructor(size: number) {} // def: make
    }
    class Middle extends Base {} // def: Middle; extends: Base; calls: make
    class Leaf extends Middle {
      constructor() {
        super(1); // calls: make
      }
    }
    new Base(1); // calls: make; refs: Base
    new Middle(1); // calls: Middle; refs: none
  `));

test("a union keeps every target, and narrowing drops some", () =>
  checkCalls(`
    //- a.ts
    class Cat {
      speak() {} // def: cat
      purr() {}
    }
    class Dog {
      speak() {} // def: dog
      fetch() {}
    }
    export function hear(pet: Cat | Dog | undefined) {
      pet?.speak(); // calls: cat, dog
      if (pet instanceof Dog) pet.speak(); // calls: dog
    }
  `));

test("decorators, tagged templates, quoted members and `call` are calls", () =>
  checkCalls(`
    //- a.ts
    function sealed(target: unknown) {} // def: sealed
    function sql(parts: TemplateStringsArray) {} // def: sql
    const api = {
      "get-all"() {}, // def: all
    };
    @sealed // calls: sealed
    class Table {}
    sql\`select\`; // calls: sql
    api["get-all"](); // calls: all
    sealed.call(null, Table); // calls: sealed
  `));

test("a computed key is a use of its variable, never of a member of that name", () =>
  checkCalls(`
    //- a.ts
    const run = "stop"; // def: key
    const actions = {
      run() {},
      stop() {},
    };
    export const pick = (all: typeof actions) => all[run](); // calls: none; refs: key, app:a.ts#actions
  `));

test("destructured functions lead to their declarations, and parameters to nothing", () =>
  checkCalls(`
    //- a.ts
    interface Store {
      save(): void; // def: save
    }
    declare const store: Store;
    export const { save: persist } = store; // def: persist
    export function run({ save }: Store, done: () => void) {
      save(); // calls: none
      done(); // calls: none
      persist(); // calls: save; refs: persist
    }
  `));

test("overloads that disagree, guards and assertions are left to the checker", () =>
  checkCalls(`
    //- a.ts
    class Shape {
      draw() {} // def: shape
    }
    class Circle extends Shape {
      radius = 1;
      draw() {} // def: circle
    }
    class Box<T> {
      value!: T;
      inner!: Shape;
    }
    class Node {
      isLeaf(): this is Leaf { return true; }
      size() {}
    }
    class Leaf extends Node {
      leaf = true;
      size() {} // def: leaf
    }
    declare function make(kind: "circle"): Circle;
    declare function make(kind: string): Shape;
    declare function each(kind: "circle", visit: (item: Circle) => void): void;
    declare function each(kind: string, visit: (item: Shape) => void): void;
    declare function isCircle(value: unknown): value is Circle;
    declare function assertCircle(value: unknown): asserts value is Circle;
    export function run() {
      const first = make("circle");
      first.draw(); // calls: circle
      each("other", (item) => {
        item.draw(); // calls: shape
      });
      const box = new Box<Circle>();
      box.value.draw(); // calls: circle
      if (isCircle(box.inner)) {
        box.inner.draw(); // calls: circle
      }
      const asserted = new Shape();
      assertCircle(asserted);
      asserted.draw(); // calls: circle
      const node = new Node();
      if (node.isLeaf()) {
        node.size(); // calls: leaf
      }
    }
  `));

test("members override those of base classes and interfaces, in literals too", () =>
  checkCalls(`
    //- a.ts
    interface Sink { // def: Sink
      write(text: string): void; // def: write
      limit?: number; // def: limit
    }
    interface Buffered extends Sink { // extends: Sink
      write(text: string, flush?: boolean): void; // overrides: write
    }
    class Base {
      write() {} // def: baseWrite
      static open() {} // def: open
    }
    class File extends Base implements Sink { // implements: Sink
      constructor(public limit: number) { super(); } // overrides: limit
      write() {} // overrides: baseWrite, write
      static open() {} // overrides: open
    }
    class Inheriting extends Base implements Sink {} // overrides: write
    declare function drain<T extends Sink>(sink: T): void;
    export const quiet: Sink = {
      write() {}, // overrides: write
      limit: 0, // refs: limit
    };
    drain({
      write: () => {}, // overrides: write
    });
  `));

test("the keys of a literal refer to the member of the union that its discriminant picks", () =>
  checkCalls(`
    //- a.tsx
    interface Click {
      kind: "click";
      at: number; // def: clickAt
    }
    interface Key {
      kind: "key";
      at: number;
    }
    declare function Button(props: Click): null; // def: Button
    export const event: Click | Key = {
      kind: "click",
      at: 1, // refs: clickAt
    };
    export const view = <Button // calls: Button
      at={2} // refs: clickAt
    />;
  `));

test("CommonJS exports, prototypes and objects filled by assignment", () =>
  checkCalls(`
    //- queue.js
    function Queue() { // def: Queue
      this.items = []; // def: items
    }
    Queue.prototype.push = function (item) { // def: push
      return this.items; // refs: items
    };
    module.exports = Queue;
    //- text.js
    exports.trim = function (text) {}; // def: trim
    function pad() {} // def: pad
    module.exports.pad = pad;
    //- response.js
    var res = Object.create(require("http").ServerResponse.prototype);
    module.exports = res;
    res.status = function () {}; // def: status
    res.send = function () {
      this.status(200); // calls: status
    };
    //- list.cjs
    const first = () => {}; // def: first
    module.exports = {
      first,
      last() {}, // def: last
    };
    //- main.js
    const Queue = require("./queue");
    const { trim, pad: widen } = require("./text");
    const list = require("./list.cjs");
    const queue = new Queue(); // calls: Queue
    queue.push(1); // calls: push
    trim(widen()); // calls: pad, trim
    list.first(list.last()); // calls: first, last
    require("./response").status(); // calls: status
    //- typed.ts
    const { trim } = require("./text");
    const list = require("./list.cjs");
    export const both = trim(list.last()); // calls: last, trim
  `));

test("dynamic imports and namespaces", () =>
  checkCalls(`
    //- heavy.ts
    export function crunch() {} // def: crunch
    export interface Job {} // def: Job
    //- index.ts
    export * as heavy from "./heavy";
    //- main.ts
    import { heavy } from "./index";
    heavy.crunch(); // calls: crunch; refs: none
    class Task implements heavy.Job {} // implements: Job
    export async function run(job: import("./heavy").Job) { // refs: Job
      const { crunch } = await import("./heavy");
      crunch(); // calls: crunch
      import("./heavy").then((module) => module.crunch()); // calls: crunch
    }
  `));

test("scripts that declare the same global each call their own", () =>
  checkCalls(`
    //- a.js
    function main() {} // def: a
    function shared() {} // def: shared
    main(); // calls: a
    //- b.js
    function main() {} // def: b
    main(shared()); // calls: b, shared
  `));

test("every site says how its name is written", async () => {
  const result = await analyse(`
    //- lib.ts
    export interface Options { depth: number }
    export let level = 0;
    export function walk(options: Options) {}
    //- main.ts
    import { walk as visit } from "./lib";
    import { Options } from "./lib";
    export { level as tier } from "./lib";
    export const tools = { visit };
    export function run(options: Options, name: Options["depth"]) {
      const { depth } = options;
      options["depth"] = options.depth = 1;
      visit({ depth });
      return import("./lib");
    }
  `);
  expect(sitesOf(result, "main.ts")).toEqual([
    "1 IMPORTS ./lib lib.ts",
    "1 REFERENCES walk lib.ts#walk import",
    "2 IMPORTS ./lib lib.ts type",
    "2 REFERENCES Options lib.ts#Options import",
    "3 IMPORTS ./lib lib.ts",
    "3 REFERENCES level lib.ts#level export",
    "4 REFERENCES visit lib.ts#walk shorthand",
    "5 REFERENCES depth lib.ts#Options.depth string",
    "5 REFERENCES Options lib.ts#Options type",
    "5 REFERENCES Options lib.ts#Options type",
    "6 REFERENCES depth lib.ts#Options.depth shorthand",
    "7 REFERENCES depth lib.ts#Options.depth string",
    "7 REFERENCES depth lib.ts#Options.depth write",
    "8 CALLS visit lib.ts#walk",
    "8 REFERENCES depth lib.ts#Options.depth shorthand",
    "9 IMPORTS ./lib lib.ts lazy",
    "9 REFERENCES level lib.ts#level implicit",
    "9 REFERENCES walk lib.ts#walk implicit",
  ]);
});

test("a call keeps the shape of its arguments and the column of its name", async () => {
  const { edges } = await analyse({
    "a.ts": 'const o = { f(...all: number[]) {} };\n"😀"; o.f(1, ...[2]);\no["f"]();\no.f.apply(o, [1]);',
  });
  expect(edges.find(({ kind, to }) => kind === "CALLS" && to === "app:a.ts#o.f").sites).toEqual([
    { line: 2, column: 9, name: "f", args: { count: 1, spread: true } },
    { line: 3, column: 4, name: "f", args: { count: 0 }, form: "string" },
    { line: 4, column: 3, name: "f", args: { count: 0, spread: true } },
  ]);
});

test("what is missing is unresolved, and what is installed or built in is external", async () => {
  const result = await analyse(`
    //- lib.ts
    export class Account {}
    //- ui.ts
    export * from "@acme/widgets/react";
    //- main.ts
    import { gone as old, Account, type Lost } from "./lib";
    import absent from "./absent";
    import { Slider } from "./ui";
    import zod, { type Schema } from "zod";
    import { readFile } from "fs";
    import "./style.css";
    export function run(account: Account, loose: any, schema: Schema, lost: Lost, list: string[]) {
      old(absent());
      account.close(loose.size);
      Slider(zod.coerce.date(), schema.parse());
      readFile(list.join(), () => fetch(""));
    }
  `);
  expect(sitesOf(result, "main.ts").filter((site) => !/Account|IMPORTS .\/(lib|ui)/.test(site))).toEqual([
    "1 REFERENCES gone ?gone import",
    "1 REFERENCES Lost ?Lost import",
    "2 IMPORTS ./absent ?./absent",
    "2 REFERENCES absent ?absent import",
    "3 REFERENCES Slider npm:@acme/widgets:#react.Slider import",
    "4 IMPORTS zod npm:zod:",
    "4 REFERENCES Schema npm:zod:#Schema import",
    "4 REFERENCES zod npm:zod: import",
    "5 IMPORTS fs builtin:node:#fs",
    "7 REFERENCES Lost ?Lost type",
    "7 REFERENCES Schema npm:zod:#Schema type",
    "8 CALLS absent ?absent",
    "8 CALLS old ?gone",
    "9 CALLS close ?close",
    "9 REFERENCES size ?size",
    "10 CALLS date npm:zod:#coerce.date",
    "10 CALLS parse npm:zod:#Schema.parse",
    "10 CALLS Slider npm:@acme/widgets:#react.Slider",
    "11 CALLS fetch builtin:dom:#fetch",
    "11 CALLS join builtin:ecmascript:#Array.join",
    "11 CALLS readFile builtin:node:#fs.readFile",
  ]);
});

test("a function that is handed on is used by the code around it", async () => {
  const { edges } = await analyse(`
    //- a.ts
    declare function watch(handlers: object): void;
    export function start() {
      watch({ changed() {} });
    }
  `);
  expect(edges).toContainEqual(
    expect.objectContaining({ kind: "REFERENCES", from: "app:a.ts#start", to: "app:a.ts#start.changed" }),
  );
});

test("circular aliases, re-exports and base classes end", async () => {
  const result = await analyse(`
    //- a.ts
    export { loop } from "./b";
    export * from "./b";
    export const x = y, y = x;
    class A extends B { constructor() { super(); this.none(); } }
    class B extends A {}
    //- b.ts
    export { loop } from "./a";
    export * from "./a";
    import { loop, x, none } from "./a";
    loop(x(), none());
  `);
  expect([...result.files.values()].map(({ problem }) => problem)).toEqual([null, null]);
  expect(sitesOf(result, "b.ts")).toEqual(expect.arrayContaining(["4 CALLS loop ?loop", "4 CALLS none ?none"]));
});

test("a declared or untyped receiver is still narrowed, wherever it was declared", () =>
  checkCalls(`
    //- pets.ts
    export class Pet {
      speak() {} // def: pet
    }
    export class Dog extends Pet {
      speak() {} // def: dog
      bark() {}
    }
    export const isDog = (value: unknown): value is Dog => true;
    export const inferred = (value: Pet) => value instanceof Dog;
    export function assertDog(value: unknown): asserts value is Dog {}
    export const shared = new Pet();
    export const home = () => ({ pet: new Pet() });
    //- globals.d.ts
    declare const stray: import("./pets").Pet;
    //- app.ts
    import { load } from "outside";
    import { assertDog, Dog, home, inferred, isDog, type Pet, shared } from "./pets";
    const loaded = load().value;
    loaded.speak(); // calls: none
    if (isDog(loaded))
      loaded.speak(); // calls: dog
    load((given) => {
      assertDog(given);
      given.speak(); // calls: dog
    });
    if (shared instanceof Dog)
      shared.speak(); // calls: dog
    if (stray instanceof Dog)
      stray.speak(); // calls: dog
    function visit(declared: Pet) {
      declared.speak(); // calls: pet
      if (inferred(declared))
        declared.speak(); // calls: dog
    }
    function gather(pets: Pet[], pet: Pet, other: Pet) {
      if (pets.every(isDog))
        pets.forEach((each) => each.speak()); // calls: dog
      if ((pet = shared) instanceof Dog)
        pet.speak(); // calls: dog
      if ((load(), other) instanceof Dog)
        other.speak(); // calls: dog
    }
    const place = home();
    if (place.pet instanceof Dog) {
      const { pet } = place;
      pet.speak(); // calls: dog
    }
    const { pet: plain } = home();
    plain.speak(); // calls: pet
  `));

test("a literal in an untyped call keeps the type that is written around it", () =>
  checkCalls(`
    //- a.ts
    import { register } from "outside";
    interface Options {
      limit: number; // def: limit
    }
    register([{ limit: 1 }], () => ({ limit: 1 })); // refs: none
    register((): Options =>
      ({ limit: 1 })); // refs: limit
    declare function typed<T>(value: T): void;
    typed<Options>(
      { limit: 1 }); // refs: limit
  `));

test("a private name belongs to the nearest class that declares it", () =>
  checkCalls(`
    //- a.ts
    class Outer {
      #run() {} // def: outer
      #stop() {} // def: stop
      inner = class {
        #run() {} // def: inner
        go(other: any) {
          other.#run(); // calls: inner
          other.#stop(); // calls: stop
        }
      };
    }
  `));
