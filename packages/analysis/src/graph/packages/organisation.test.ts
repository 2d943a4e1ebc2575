import { beforeAll, expect, test } from "vitest";
import { indexProject, install } from "../../../../../test/support/indexed.js";
import { callPathOf } from "../impact/call-path.js";
import { impactOf } from "../impact/impact.js";
import { importersOf } from "../structure/imports.js";
import { type ScopeRequest, scopeOf } from "../targets/scope.js";
import { resolveTarget } from "../targets/target.js";
import { callersOf } from "../uses/callers.js";
import { implementationsOf } from "../uses/hierarchy.js";
import { unusedOf } from "../uses/unused.js";
import { packageUsesOf, repositoryDependenciesOf } from "./organisation.js";

const into = install();
const add = (name, manifest, code) =>
  indexProject({ "package.json": JSON.stringify({ main: "index.ts", ...manifest }), "index.ts": code }, { name, into });
const LIBRARY = `export interface Plugin { run(): void }
  export function round() {}
  export function spare() {}
  export class Clock { tick() {} }`;

let graph;
const scope = (request: ScopeRequest) => scopeOf(graph, request);
beforeAll(async () => {
  await add("lib", { name: "lib", version: "2.0.0" }, LIBRARY);
  await add(
    "billing",
    { name: "billing", version: "1.0.0", dependencies: { lib: "^1.0.0", zod: "^4.0.0" } },
    `import { type Plugin, round } from "lib";
    import { object } from "zod";
    export function bill() { round(); object(); }
    export class Taxes implements Plugin { run() {} }`,
  );
  await add(
    "web",
    { name: "web", dependencies: { billing: "1" } },
    `import { bill } from "billing";\nexport const page = () => bill();`,
  );
  ({ graph } = await add("stranger", { name: "stranger" }, "export const guess = (thing: any) => thing.tick();"));
});

const dependents = async (request, target) =>
  (await impactOf(scope(request), target)).dependents.map(({ symbol, depth }) => `${symbol.id} ${depth}`);

test("impact crosses repositories, even those that `within` leaves out of the results", async () => {
  expect(await dependents({ repo: "lib" }, "round")).toEqual(["billing:index.ts#bill 1", "web:index.ts#page 2"]);
  expect(await dependents({ repo: "lib", within: ["web"] }, "round")).toEqual(["web:index.ts#page 2"]);
});

test("a namesake in a repository that is no dependent is not even possible", async () => {
  expect(await dependents({}, "Clock.tick")).toEqual([]);
});

test("other questions stay in `repo`, say so, and go further when asked", async () => {
  const home = await callersOf(scope({ repo: "lib" }), "round");
  expect([home.uses, home.caveats.map(({ code }) => code)]).toEqual([[], ["OTHER_REPOSITORIES"]]);
  const everywhere = scope({ repo: "lib", within: ["*"] });
  expect((await callersOf(everywhere, "round")).uses).toMatchObject([{ site: { repo: "billing", line: 3 } }]);
  expect((await implementationsOf(everywhere, "Plugin")).relatives).toMatchObject([{ name: "Taxes" }]);
  expect((await importersOf(scope({}), "lib")).uses).toMatchObject([{ site: { repo: "billing", line: 1 } }]);
});

test("a call path may end in another repository", async () => {
  const { steps } = await callPathOf(scope({ repo: "web" }), "page", "round");
  expect(steps.map(({ to }) => to?.repo)).toEqual(["billing", "lib"]);
});

test("an export that another repository uses is not unused", async () => {
  expect((await unusedOf(scope({ repo: "lib" }), null, true)).symbols.map(({ name }) => name)).toEqual([
    "spare",
    "Clock",
  ]);
});

test("a name from another repository is offered, and its id is taken", async () => {
  const inWeb = scope({ repo: "web" });
  expect(await resolveTarget(inWeb, "round")).toMatchObject({ target: null, candidates: [{ repo: "lib" }] });
  expect((await resolveTarget(inWeb, "lib:index.ts#round")).target?.name).toBe("round");
});

test("repositories form a graph, which marks a version that is not the indexed one", () => {
  const { dependencies, caveats } = repositoryDependenciesOf(scope({ repo: "web" }));
  expect(dependencies).toEqual([
    { from: "billing", to: "lib", package: "lib", range: "^1.0.0", version: "2.0.0", excluded: true },
    { from: "web", to: "billing", package: "billing", range: "1", version: "1.0.0", excluded: false },
  ]);
  expect(caveats).toMatchObject([{ code: "VERSION_MISMATCH" }]);
  expect(repositoryDependenciesOf(scope({ repo: "stranger" })).dependencies).toEqual([]);
});

test("the users of an outside package are found down to their sites", async () => {
  const { requirements, uses } = await packageUsesOf(scope({}), "zod");
  expect(requirements).toMatchObject([{ repo: "billing", range: "^4.0.0" }]);
  expect(uses.filter(({ kind }) => kind === "CALLS")).toMatchObject([{ from: { name: "bill" }, site: { line: 3 } }]);
  await expect(packageUsesOf(scope({}), "zdo")).rejects.toThrow("Did you mean zod?");
});

test("two providers of one package are a caveat", async () => {
  const fork = await add("fork", { name: "lib", version: "1.5.0" }, LIBRARY);
  const { caveats } = await impactOf(scopeOf(fork.graph, { repo: "lib" }), "round");
  expect(caveats).toContainEqual({ code: "SEVERAL_PROVIDERS", message: expect.stringContaining("fork, lib") });
});
