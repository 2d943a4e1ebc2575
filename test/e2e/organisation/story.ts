import { type Operations, targetOf } from "@codereach/sync/target";
import { beforeAll, expect, test } from "vitest";
import { commit, type Files, git, newRepo } from "../../support/projects.js";
import type { Fixture, LibraryOptions } from "./fixtures.js";

/** What happens to an organisation, through GraphQL alone. Each test starts where the one before it ended. */
export function testOrganisation({ library, user, spell }: Fixture, open: () => Promise<Operations>): void {
  const round = spell("round");
  const folders = new Map<string, string>();
  let operations: Operations;

  // biome-ignore lint/suspicious/noExplicitAny: a test reads whatever it selected
  const ask = async (field: string) => (await operations.request<any>(`{ answer: ${field} }`)).answer;

  async function index(name: string, files?: Files): Promise<void> {
    if (files) folders.set(name, newRepo(files, name));
    const target = targetOf(operations);
    const id = await target.index({ source: folders.get(name)!, name, branch: undefined });
    expect(await target.finished(id)).toMatchObject({ state: "DONE", error: null });
  }

  function commitLibrary(options: LibraryOptions): void {
    git(folders.get("money")!, "rm", "-qr", ".");
    commit(folders.get("money")!, library(options));
  }

  async function callsOut(repo: string) {
    const { text } = await ask(`export(kind: CALLS, repo: "${repo}") { text }`);
    const calls = text.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
    return calls.filter(({ toRepo, name }) => toRepo !== repo && name !== "Purse");
  }

  async function impact(target: string, repo = "money") {
    const { dependents, caveats } = await ask(`impact(target: "${target}", repo: "${repo}") {
      dependents { nodes { symbol { repo name role } certainty depth } } caveats { code message }
    }`);
    const inFunctions = dependents.nodes.filter(({ symbol }) => symbol.role === "TEST" || !symbol.name.includes("."));
    const reached = inFunctions.map(
      ({ symbol, depth, certainty }) => `${symbol.repo} ${symbol.role} ${depth} ${certainty}`,
    );
    return { reached, caveats };
  }

  const BILLING = ["billing PRODUCTION 1 RESOLVED", "billing TEST 2 RESOLVED"];
  let linked: { name: string; toRepo: string }[];

  beforeAll(async () => {
    operations = await open();
  });

  test("a library that comes later is linked: through a re-export, a returned type and inheritance", async () => {
    await index("billing", { ...user("billing", true), CODEOWNERS: "* @acme/billing\n" });
    expect(await callsOut("billing")).toEqual([]);
    await index("money", library());
    linked = await callsOut("billing");
    const expected = ["round", "wallet", "pay", "close"].map((name) => `money ${spell(name)}`);
    expect(linked.map(({ toRepo, name }) => `${toRepo} ${name}`).sort()).toEqual(expected.sort());
  });

  test("the other order gives the same links", async () => {
    await targetOf(operations).remove("billing");
    await index("billing");
    expect(await callsOut("billing")).toEqual(linked);
  });

  test("the same code in a repository that is no dependent is not linked, nor even possible", async () => {
    await index("stranger", user("stranger", false));
    expect(await callsOut("stranger")).toEqual([]);
    for (const name of ["round", "pay", "close"]) expect((await impact(spell(name))).reached).toEqual(BILLING);
  });

  test("callers, implementations, unused code and the graph of repositories cross over", async () => {
    const everywhere = 'repo: "money", within: ["*"]';
    const { uses } = await ask(`callers(target: "${round}", ${everywhere}) { uses { nodes { site { repo text } } } }`);
    expect(uses.nodes).toEqual([{ site: { repo: "billing", text: expect.stringContaining(`${round}(1)`) } }]);
    const { relatives } = await ask(
      `implementations(target: "Plugin", ${everywhere}) { relatives { nodes { symbol { repo name } } } }`,
    );
    expect(relatives.nodes).toEqual([{ symbol: { repo: "billing", name: "Taxes" } }]);
    const { symbols } = await ask('unused(repo: "money", exported: true) { symbols { nodes { name } } }');
    expect(symbols.nodes.map(({ name }) => name).filter((name) => name !== spell("run"))).toEqual([spell("spare")]);
    expect(await ask("repositoryDependencies { dependencies { nodes { from to excluded } } mermaid }")).toEqual({
      dependencies: { nodes: [{ from: "billing", to: "money", excluded: false }] },
      mermaid: expect.stringMatching(/billing.*money/s),
    });
  });

  test("search, grep and ask cross over", async () => {
    const reposOf = ({ hits }) => [...new Set(hits.nodes.map(({ repo }) => repo))].sort();
    const within = 'within: ["billing", "money"]';
    expect(reposOf(await ask(`grep(pattern: "${round}(", ${within}) { hits { nodes { repo } } }`))).toEqual([
      "billing",
      "money",
    ]);
    expect(reposOf(await ask(`search(query: "taxes plugin", ${within}) { hits { nodes { repo } } }`))).toEqual([
      "billing",
      "money",
    ]);
    const { intent, text } = await ask(
      `ask(request: "what breaks if I change ${round}", repo: "money") { intent text }`,
    );
    expect([intent, text]).toEqual(["IMPACT", expect.stringContaining("billing")]);
    expect(text).not.toContain("stranger");
  });

  test("a review of the library lists broken callers, tests and owners elsewhere", async () => {
    const folder = folders.get("money")!;
    git(folder, "checkout", "-qb", "wider");
    commitLibrary({ widened: true });
    git(folder, "checkout", "-q", "main");
    const review = await ask(`review(repo: "money", base: "main", head: "wider") {
      broken { nodes { site { repo text } owners } } tests { nodes { repo } } owners { nodes { name } }
    }`);
    expect(review).toEqual({
      broken: {
        nodes: [{ site: { repo: "billing", text: expect.stringContaining(`${round}(1)`) }, owners: ["@acme/billing"] }],
      },
      tests: { nodes: [{ repo: "billing" }] },
      owners: { nodes: expect.arrayContaining([{ name: "@acme/billing" }]) },
    });
  });

  test("dependents follow a function that moves, and a cycle settles", async () => {
    commitLibrary({ moved: true, cyclic: true });
    await index("money");
    expect((await callsOut("billing")).find(({ name }) => name === round).toFile).toMatch(/cents\./i);
    expect(await callsOut("money")).toMatchObject([{ name: spell("bill"), toRepo: "billing" }]);
    const { reached, caveats } = await impact(round);
    expect(reached.sort()).toEqual([...BILLING, "money PRODUCTION 2 RESOLVED"]);
    expect(caveats.map(({ code }) => code)).not.toContain("VERSION_MISMATCH");
  });

  test("a version that the dependent excludes is said", async () => {
    commitLibrary({ major: 2 });
    await index("money");
    expect((await impact(round)).caveats).toContainEqual({
      code: "VERSION_MISMATCH",
      message: expect.stringContaining("billing requires"),
    });
    commitLibrary({});
    await index("money");
  });

  test("a copy of the library among another repository's tests provides nothing", async () => {
    await index(
      "archive",
      Object.fromEntries(Object.entries(library()).map(([path, text]) => [`tests/copy/${path}`, text])),
    );
    expect(await callsOut("billing")).toEqual(linked);
    expect(await impact(round)).toEqual({ reached: BILLING, caveats: [] });
    expect((await impact(round, "archive")).reached.join()).not.toContain("billing");
  });

  test("two providers are said, and the second takes over when the first is removed", async () => {
    await index("money-fork", library());
    expect((await impact(round)).caveats).toContainEqual({
      code: "SEVERAL_PROVIDERS",
      message: expect.stringContaining("money-fork"),
    });
    await targetOf(operations).remove("money");
    expect(await callsOut("billing")).toEqual(linked.map((call) => ({ ...call, toRepo: "money-fork" })));
    await targetOf(operations).remove("money-fork");
    expect(await callsOut("billing")).toEqual([]);
  });
}
