import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { type Gateway, Product } from "../support/product.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const linesOf = (path) => readFileSync(join(ROOT, path), "utf8").split(/(?<=\n)/);
const lineOf = (path, text) => linesOf(path).findIndex((line) => line.includes(text)) + 1;

const product = new Product({ CODEREACH_FRESH_WAIT_SECONDS: "600" });
let gateway: Gateway;
let summary: string;

beforeAll(async () => {
  gateway = await product.serve();
  summary = await product.cli(["index", ROOT, "--name", "self", "--server", gateway.url]);
}, 600_000);

test("the index ends with a summary", () => {
  expect(summary).toMatch(/^Indexed self .*\n {2}[\d,]+ files .* symbols\n {2}[\d,]+ calls: .* \([\d.]+% resolved\)/);
});

test("a declaration is found, and its source is exact", async () => {
  const path = "packages/queue/src/retries.ts";
  const { symbol } = await gateway.query(
    `{ symbol(target: "backOffMs", repo: "self") { target { id kind startLine endLine } } }`,
  );
  const { id, kind, startLine, endLine } = symbol.target;
  expect([id, kind]).toEqual([`self:${path}#backOffMs`, "FUNCTION"]);
  expect(
    linesOf(path)
      .slice(startLine - 1, endLine)
      .join(""),
  ).toMatch(/export function backOffMs\(.*\n}\n$/s);

  const { read } = await gateway.query(`{ read(path: "${path}", repo: "self") { slices { text } } }`);
  expect(read.slices).toEqual([{ text: linesOf(path).join("") }]);
});

test("impact follows a call from one workspace package into another, and on from there", async () => {
  const { impact } = await gateway.query(`{
    impact(target: "self:packages/queue/src/redis-workers.ts#startWorkers", depth: 2) {
      dependents(first: 1000) { nodes { symbol { id } depth certainty sites { nodes { path line } } } }
    }
  }`);
  const dependent = (path, name, depth, call) => ({
    symbol: { id: `self:${path}#${name}` },
    depth,
    certainty: "RESOLVED",
    sites: { nodes: [{ path, line: lineOf(path, call) }] },
  });
  expect(impact.dependents.nodes).toContainEqual(
    dependent("packages/runtime/src/jobs/worker.ts", "openWorker", 1, "startWorkers("),
  );
  expect(impact.dependents.nodes).toContainEqual(
    dependent("services/worker/src/index.ts", "startWorker", 2, "openWorker("),
  );
});

test("namesakes are offered, never merged", async () => {
  const { impact } = await gateway.query(
    `{ impact(target: "close", repo: "self") { target { id } candidates { id } } }`,
  );
  expect(impact.target).toBeNull();
  expect(impact.candidates.length).toBeGreaterThan(1);
});
