import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { type Indexed, indexProject } from "../../../../test/support/indexed.js";
import { git, newRepo } from "../../../../test/support/projects.js";
import { planOf } from "../../../../test/support/review.js";
import { parseParameters } from "./parameters.js";
import type { PlannedSite } from "./result.js";

const listed = (sites: PlannedSite[]) => sites.map(({ site, note }) => `${site.path}:${site.line} ${note}`);

describe("one project", () => {
  let app: Indexed;
  beforeAll(async () => {
    app = await indexProject(`
      //- README.md
      Call \`fetchUser\`, not fetchUsers.
      //- users.ts
      export const TIMEOUT = 30;
      /** Gets one. */
      export function fetchUser(id: string) {
        return [id, TIMEOUT];
      }
      export function dropUser() {}
      export interface Store { save(id: string): void }
      export class Disk implements Store { save(id: string) {} flush() {} }
      export class Loud extends Error { override toString() { return "!"; } }
      //- app.ts
      import { fetchUser, type Store } from "./users";
      // fetchUser is slow
      export function show(store: Store, loose: any) {
        const getUser = "fetchUser";
        loose.fetchUser();
        store.save("a");
        return [fetchUser("1"), getUser];
      }
      //- app.test.ts
      import { test } from "vitest";
      import { show } from "./app";
      test("shows", () => show(null!, {}));
    `);
  });

  test("a rename lists possible uses and mentions apart, and changes nothing", async () => {
    const plan = await planOf(app, "fetchUser", { action: "RENAME", to: "loadUser" });
    expect(listed(plan.sites)).toEqual(["app.ts:1 import", "app.ts:7 call", "users.ts:3 declaration"]);
    expect(listed(plan.possibleUses)).toEqual(["app.ts:5 Its target is unknown."]);
    expect(listed(plan.mentions)).toEqual(["README.md:1 document", "app.ts:2 comment", "app.ts:4 string"]);
    expect(plan).toMatchObject({ clashes: [], tests: [{ name: "shows" }] });
    expect(git(app.folder, "status", "--porcelain")).toBe("");
  });

  test.each([
    ["fetchUser", "dropUser", "users.ts:6 dropUser is declared here already."],
    ["fetchUser", "getUser", "app.ts:4 getUser already means something else here."],
    ["Store.save", "flush", "users.ts:8 Disk.flush is declared here already."],
  ])("renaming %s to %s clashes", async (target, to, clash) => {
    expect(listed((await planOf(app, target, { action: "RENAME", to })).clashes)).toEqual([clash]);
  });

  test.each([
    ["fetchUser", undefined, /needs the new name/],
    ["fetchUser", "fetchUser", /already/],
    ["fetchUser", "a b", /not a name/],
    ["fetchUser", "class", /reserved/],
    ["users.ts", "people", /is a file/],
  ])("renaming %s to %s is refused", async (target, to, message) => {
    await expect(planOf(app, target, { action: "RENAME", to })).rejects.toMatchObject({
      code: "BAD_INPUT",
      message: expect.stringMatching(message),
    });
  });

  test("a deletion gives the source with its doc comment, and every use", async () => {
    const plan = await planOf(app, "fetchUser", { action: "DELETE" });
    expect(plan.source).toMatchObject([{ startLine: 2, endLine: 5, text: expect.stringMatching(/^\/\*\* Gets one/) }]);
    expect(listed(plan.sites)).toEqual(["app.ts:1 import", "app.ts:7 call"]);
    expect(listed((await planOf(app, "Disk.save", { action: "DELETE" })).clashes)).toEqual([
      "users.ts:7 Store.save requires it.",
    ]);
  });

  test("a new signature covers the overrides, and says which calls must change", async () => {
    const sitesFor = async (to: string) => listed((await planOf(app, "Disk.save", { action: "SIGNATURE", to })).sites);
    expect(await sitesFor("save(id: string, force = false): void")).toEqual(["app.ts:6 still fits"]);
    expect(await sitesFor("(id: string, options: Map<string, () => void>)")).toEqual([
      "app.ts:6 must change: save needs options, which the call does not pass",
    ]);
    const { declarations } = await planOf(app, "Disk.save", { action: "SIGNATURE" });
    expect(declarations.map(({ qualifiedName }) => qualifiedName)).toEqual(["Disk.save", "Store.save"]);
    await expect(sitesFor("force")).rejects.toThrow(/no list of parameters/);
  });

  test("a new value gives its line, its readers and their tests", async () => {
    const plan = await planOf(app, "TIMEOUT", { action: "VALUE", to: "60" });
    expect(plan).toMatchObject({ source: [{ text: "export const TIMEOUT = 30;\n" }], tests: [{ name: "shows" }] });
    expect(listed(plan.sites)).toEqual(["users.ts:4 use"]);
  });
});

test("git applies a patch to files as people save them, and what is not UTF-8 is named", async () => {
  const use = 'import { old } from "./lib";';
  const files = (name: string) => ({
    "lib.ts": `\uFEFFexport const ${name} = 1;\r\nexport const b = ${name};\r\n`,
    'größe "x".ts': `${use.replace("old", name)}\nexport const s = ["😀", ${name}];`,
  });
  const app = await indexProject(newRepo({ ...files("old"), "wide.ts": Buffer.from(`\uFEFF${use}\n`, "utf16le") }));
  const plan = await planOf(app, "old", { action: "RENAME", to: "größer" });
  execFileSync("git", ["apply"], { cwd: app.folder, input: plan.patches[0].patch, stdio: "pipe" });
  for (const [path, text] of Object.entries(files("größer")))
    expect(readFileSync(join(app.folder, path), "utf8")).toBe(text);
  expect(plan.caveats).toContainEqual({ code: "PATCH_INCOMPLETE", message: expect.stringContaining("wide.ts") });
});

test("a Java class cannot take a name whose file is there", async () => {
  const app = await indexProject({ "Old.java": "public class Old {}\n", "Taken.java": "class Other {}\n" });
  const { clashes } = await planOf(app, "Old", { action: "RENAME", to: "Taken" });
  expect(listed(clashes)).toEqual(["Taken.java:1 Taken.java exists already."]);
});

test("a rename in a library has a patch for each repository that uses it", async () => {
  const money = await indexProject(
    { "package.json": '{ "name": "money", "exports": "./index.ts" }', "index.ts": "export const rate = 1;\n" },
    { name: "money" },
  );
  const user = { "package.json": '{ "dependencies": { "money": "1" } }', "a.ts": 'import { rate } from "money";\n' };
  await indexProject(user, { name: "shop", into: money });
  const { patches } = await planOf(money, "rate", { action: "RENAME", to: "ratio" });
  expect(patches).toMatchObject([
    { repo: "money" },
    { repo: "shop", patch: expect.stringContaining("+import { ratio }") },
  ]);
});

test.each([
  ["a.py", "def f(self, a, /, b: Dict[str, int] = {}, *, c, **rest)", "a b? c rest..."],
  ["a.go", "func (t *T) f(a, b int, done <-chan bool, more ...string) error", "a b done more..."],
  ["A.java", "public <T> void f(Map<String, T> a, final int... more)", "a more..."],
  ["a.ts", "f(this: T, { x = 1 }: O, b?: (n: number) => void, ...more: T[])", " b? more..."],
])("the parameters of a signature for %s are read", (path, signature, expected) => {
  const parameters = parseParameters(signature, { path, name: "f", kind: "METHOD" } as never);
  expect(parameters.map(({ name, optional, rest }) => name + (optional ? "?" : rest ? "..." : "")).join(" ")).toBe(
    expected,
  );
});
