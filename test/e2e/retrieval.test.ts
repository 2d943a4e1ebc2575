import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { embeddingServer } from "../support/embedding-server.js";
import { Product } from "../support/product.js";
import { newRepo } from "../support/projects.js";
import { checkRendering, SHOP } from "../support/renderings.js";

const product = new Product();
const cwd = newRepo(SHOP);
beforeAll(() => product.cli(["index"], { cwd }));

test("context and pack keep to their budget", async () => {
  const { context } = await product.json(["context", "how", "is", "a price formatted", "--budget", "120"], { cwd });
  checkRendering(context, 120, cwd);
  expect(context).toMatchObject({
    intent: "SEMANTIC",
    text: expect.stringContaining("8\texport function formatPrice"),
  });
  checkRendering((await product.json(["pack", "src", "--budget", "300"], { cwd })).pack, 300, cwd);
});

test("read takes a range, and a path from where one stands", async () => {
  for (const path of ["rates.ts", join(cwd, "src/rates.ts")]) {
    expect(await product.cli(["read", `${path}:1-2`], { cwd: join(cwd, "src") })).toBe(
      "## src/rates.ts (app)\n1\texport function levy(base: number): number {\n2\t  return base * 0.2;\n",
    );
  }
  expect((await product.run(["read", "README.md"], { cwd })).stderr).toMatch(/^From app at [0-9a-f]{7}\.$/m);
  const outside = await product.run(["read", "../elsewhere.ts"], { cwd });
  expect([outside.status, outside.stderr]).toEqual([2, expect.stringContaining("outside the repository")]);
});

test("grep, glob and search print lists", async () => {
  expect(await product.cli(["grep", "-E", "0\\.[29]", "*.{ts,js}"], { cwd })).toBe(
    "src/rates.ts\nin levy:\n2\t  return base * 0.2;\nin applyRebate:\n6\t  return base * 0.9;\n",
  );
  expect(await product.cli(["glob", "rates*"], { cwd })).toBe("src/rates.test.ts\nsrc/rates.ts\n");
  expect(await product.cli(["search", "cart", "--kind", "class"], { cwd })).toMatch(/^src\/cart.ts:4-16 {2}Cart\n/);
});

test("a list that is cut short says so beside what is piped on", async () => {
  const { stdout, stderr } = await product.run(["glob", "rates*", "--limit", "1"], { cwd });
  expect([stdout, stderr]).toEqual(["src/rates.test.ts\n", expect.stringMatching(/^Showing 1 of 2\..*\nFrom app/)]);
});

test("a glob that starts in the current folder is read from there", async () => {
  const root = newRepo({ "a.txt": "x", "[id]/a.txt": "x", "[id]/deep/b.txt": "x", "[id]/deep/c.md": "x" }, "places");
  const found = async (...globs: string[]) => {
    const { grep } = await product.json(["grep", "x", ...globs], { cwd: join(root, "[id]") });
    return grep.hits.nodes.map(({ path }) => path);
  };
  expect(await found(".", "!deep/*.md")).toEqual(["[id]/a.txt", "[id]/deep/b.txt"]);
  expect(await found("a.txt", "*.md")).toEqual(["[id]/a.txt", "[id]/deep/c.md"]);
  expect(await found(join(root, "a.*"), "deep/b.txt")).toEqual(["[id]/deep/b.txt", "a.txt"]);
});

test("verify exits 1 on a false citation", async () => {
  expect((await product.run(["verify"], { cwd, input: "`levy` is at src/rates.ts:1" })).status).toBe(0);
  const moved = await product.run(["verify", "--text", "`settle` is at src/rates.ts:1"], { cwd });
  expect([moved.status, moved.stdout]).toEqual([1, expect.stringContaining("`settle` is at line 9")]);
});

test("a gateway pages through hits without loss", async () => {
  const gateway = await product.serve();
  const lines: number[] = [];
  for (let after = null, more = true; more; ) {
    const { grep } = await gateway.query(
      `query ($after: String) { grep(pattern: "queue.push", repo: "app", first: 70, after: $after) {
        hits { nodes { line } pageInfo { hasNextPage endCursor } } } }`,
      { after },
    );
    lines.push(...grep.hits.nodes.map(({ line }) => line));
    ({ endCursor: after, hasNextPage: more } = grep.hits.pageInfo);
  }
  expect([lines.length, new Set(lines).size]).toEqual([180, 180]);
});

test("with an embedding endpoint set, index computes vectors and search uses them", async () => {
  const { url, close } = await embeddingServer();
  const env = { CODEREACH_EMBEDDING_MODEL: "tiny", CODEREACH_EMBEDDING_MODEL_URL: url };
  await product.cli(["index"], { cwd, env });
  expect(await product.cli(["search", "zeppelin"], { cwd, env })).toMatch(/^\S+ {2}evictStaleSessions\n/);
  await close();
  const { search } = await product.json(["search", "levy"], { cwd, env });
  expect([search.hits.nodes[0].symbol.qualifiedName, search.caveats[0].code]).toEqual([
    "levy",
    "EMBEDDINGS_UNAVAILABLE",
  ]);
});
