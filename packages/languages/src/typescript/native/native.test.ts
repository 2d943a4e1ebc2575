import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as native from "typescript/async";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { memoryTree } from "../../../../../test/support/analyse.js";
import { createAnalyser } from "../analyser.js";
import { ts } from "../compiler/compiler.js";
import { CompilerProcess, installedCompiler } from "./process.js";

let folder = "";
/** Runs the real compiler, and notes each process's id. */
let executable = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "native-"));
  executable = join(folder, "tsc");
  writeFileSync(executable, `#!/bin/sh\necho $$ >> "${folder}/pids"\nexec "${installedCompiler()}" "$@"\n`, {
    mode: 0o755,
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

const started = () => readFileSync(join(folder, "pids"), "utf8").trim().split("\n").map(Number);

function isRunning(pid) {
  try {
    // An orphan stays a zombie where nothing collects it, as in some containers.
    return process.platform === "linux"
      ? !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function rowsOf(files, compiler) {
  const analyser = createAnalyser(compiler);
  const rows = {};
  const input = { tree: memoryTree(files), previous: null, dependencies: [], withFacts: true, onProgress() {} };
  for await (const file of analyser.analyse(input)) rows[file.path] = file;
  await analyser.close();
  return rows;
}

const reachedBy = ({ edges }) =>
  edges
    .filter(({ kind, resolution }) => kind !== "IMPORTS" && resolution === "resolved")
    .map(({ to }) => to.replace(/^app:/, ""));

test("both compilers give the same rows, and ts-morph serves where the native one cannot run", async () => {
  writeFileSync(join(folder, "disk.ts"), "export const onDisk = { leak() {} };");
  const files = {
    "tsconfig.json": '{ "include": ["*.ts"], "compilerOptions": { "paths": { "pet": ["./cat.ts"] } } }',
    "tsconfig.view.json": '{ "include": ["*.tsx"], "compilerOptions": { "paths": { "pet": ["./dog.ts"] } } }',
    "cat.ts":
      '\ufeff/* é 😀 \ud800 */\r\nexport const pet = { purr() {}, __secret() {}, odd: "\\ud800" as const };\r\n',
    "dog.ts": "export const pet = { bark() {} };\nexport { pet as dog };",
    "shapes.ts": `
      export interface Circle { kind: "circle"; size: number; area(): number }
      export interface Square { kind: "square"; size: number; side(): void }
      export interface Sink { write(): void; options: Options }
      interface Options { flush: boolean }
      export declare function drain<T extends Sink>(sink: T): void;`,
    "modern.js": "export class Modern { run() {} }",
    "classic.js": "function Old() {}\nOld.prototype.walk = function () {};\nmodule.exports = { Old };",
    "Card.vue": `<script setup lang="ts">import { pet } from "./cat"; const pets = [pet];</script>
      <template><p v-for="each in pets">{{ each.purr() }}</p></template>`,
    "view.tsx": `
      import { pet } from "pet";
      import type { Circle } from "./shapes";
      declare function Ring(props: Circle): null;
      export const view = <Ring size={1} />;
      [pet][0].bark();`,
    "old.ts": 'import { Old } from "./classic";\nnew Old().walk();',
    "main.ts": `
      import { pet } from "pet";
      import * as dogs from "./dog";
      import { Modern } from "./modern";
      import { type Circle, drain, type Square } from "./shapes";
      import { onDisk } from "${folder}/disk";
      const { purr } = [pet][0]
      pet.__secret(); pet.odd.length; dogs.dog.bark(); new Modern().run(); [onDisk][0].leak();
      export const square: Circle | Square = { kind: "square", size: 1, side() {} };
      export function measure<T extends Circle | Square>(shape: T, table: Record<string, number>, half: Partial<Circle>) {
        return shape.size + table.any + half.area!() + "text".length;
      }
      export type Purr = typeof pet.purr;
      drain({ write() {}, options: { flush: true } });`,
  };
  const rows = await rowsOf(files, executable);
  expect(started()).toHaveLength(1);
  expect(rows).toEqual(await rowsOf(files, join(folder, "missing")));
  expect(Object.values(rows).filter(({ problem }) => problem)).toEqual([]);
  expect(reachedBy(rows["main.ts"])).toEqual(
    expect.arrayContaining([
      "cat.ts#pet.purr",
      "cat.ts#pet.__secret",
      "dog.ts#pet.bark",
      "modern.js#Modern.run",
      "shapes.ts#Square.side",
      "shapes.ts#Circle.area",
      "shapes.ts#Sink.write",
      "shapes.ts#Options.flush",
    ]),
  );
  expect(reachedBy(rows["main.ts"])).not.toContain("shapes.ts#Circle.kind");
  expect(rows["main.ts"].edges).toContainEqual(expect.objectContaining({ resolution: "unresolved", to: "leak" }));
  expect(reachedBy(rows["view.tsx"])).toEqual(expect.arrayContaining(["dog.ts#pet.bark", "shapes.ts#Circle.size"]));
  expect(reachedBy(rows["old.ts"])).toContain("classic.js#Old.walk");
  expect(reachedBy(rows["Card.vue"])).toContain("cat.ts#pet.purr");
});

test("the flags that both compilers are read with have the same numbers", () => {
  for (const name of ["Any", "Undefined", "Null", "Number", "Unit", "Union", "Object", "TypeParameter"])
    expect(native.TypeFlags[name], name).toBe(ts.TypeFlags[name]);
});

const PROJECT = {
  "a.ts": 'import { tool } from "./tool";\ntool().use();',
  "b.ts": 'import { tool } from "./tool";\ntool().fatal();',
  "c.ts": 'import { tool } from "./tool";\ntool().use();',
  "tool.ts": "export const tool = () => ({ use() {}, fatal() {} });",
};

/** Acts just before the compiler is asked about the member `fatal`. */
function whenAskedAboutFatal(act) {
  const { request } = CompilerProcess.prototype;
  vi.spyOn(CompilerProcess.prototype, "request").mockImplementation(function (method, params) {
    if (JSON.stringify(params).includes('"name":"fatal"')) act(started().at(-1));
    return request.call(this, method, params);
  });
}

test("a compiler that is killed once costs nothing", async () => {
  whenAskedAboutFatal((pid) => started().length === 1 && process.kill(pid, "SIGKILL"));
  const rows = await rowsOf(PROJECT, executable);
  expect(rows["b.ts"].problem).toBeNull();
  expect(reachedBy(rows["b.ts"])).toContain("tool.ts#tool.fatal");
  expect(started().map(isRunning)).toEqual([false, false]);
});

function hang(pid) {
  process.kill(pid, "SIGSTOP");
  // Until one of its threads has taken the signal, the others could still answer.
  while (process.platform === "linux" && !/\) T/.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
  const wait = setTimeout;
  vi.spyOn(globalThis, "setTimeout").mockImplementationOnce((timeIsUp) => wait(timeIsUp, 20));
}

test.each([
  ["dies", (pid) => process.kill(pid, "SIGKILL"), "The type checker failed (it ended with SIGKILL)"],
  ["hangs", hang, "The type checker ran out of time"],
])("a compiler that %s on one file costs that file's types, and leaves no process", async (_, act, cause) => {
  whenAskedAboutFatal(act);
  const rows = await rowsOf(PROJECT, executable);
  const message = `${cause}, so the uses that need types are unresolved.`;
  expect(rows["b.ts"].problem).toEqual({ code: "PARSER_LIMIT", message });
  expect(reachedBy(rows["b.ts"])).toEqual(["tool.ts#tool", "tool.ts#tool"]);
  expect(rows["b.ts"].edges).toContainEqual(expect.objectContaining({ resolution: "unresolved", to: "fatal" }));
  for (const path of ["a.ts", "c.ts"]) {
    expect(rows[path].problem).toBeNull();
    expect(reachedBy(rows[path])).toContain("tool.ts#tool.use");
  }
  expect(started().map(isRunning)).toEqual([false, false, false]);
});

test("a compiler that reads nothing still ends with the process that started it", async () => {
  const script = `
    const { CompilerProcess } = await import(${JSON.stringify(new URL("./process.ts", import.meta.url))});
    await new CompilerProcess(${JSON.stringify(executable)}).request("initialize", null);
    console.log("ready");
    process.stdin.resume();`;
  const parent = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script]);
  await once(parent.stdout, "data");
  const [pid] = started();
  process.kill(pid, "SIGSTOP");
  parent.kill("SIGKILL");
  await expect.poll(() => isRunning(pid), { timeout: 60_000 }).toBe(false);
});
