import { expect, test, vi } from "vitest";
import { jobDisplay } from "./progress.js";

function displayOn(isTTY) {
  vi.stubEnv("TERM", "xterm");
  const written = [];
  return { written, display: jobDisplay({ bar: true }, { isTTY, columns: 60, write: (text) => written.push(text) }) };
}

const job = { repo: "app", state: "RUNNING", attempts: 1, workers: 1, progress: null, error: null };

test("a terminal gets a bar that fits its width and is taken away at the end", () => {
  const { written, display } = displayOn(true);
  display.status({ ...job, progress: { phase: "READ", done: 1, total: 4 } });
  display.progress("x".repeat(100), { phase: "LINK", done: 0, total: 0 });
  display.clear();
  expect(written).toEqual([
    `\rapp  Reading   ${"█".repeat(6)}${"░".repeat(18)}  1/4\x1b[K`,
    `\r${"x".repeat(59)}\x1b[K`,
    "\r\x1b[K",
  ]);
});

test("a pipe gets no bar, and each reason for a wait once", () => {
  const { written, display } = displayOn(false);
  const waiting = { ...job, state: "WAITING", workers: 0 };
  const retrying = { ...job, state: "RETRYING", error: { code: "UNAVAILABLE", message: "Neo4j is down." } };
  for (const status of [waiting, waiting, { ...job, progress: { phase: "READ", done: 1, total: 4 } }, retrying]) {
    display.status(status);
  }
  expect(written).toEqual([expect.stringContaining("Waiting for a worker"), expect.stringContaining("Neo4j is down.")]);
});
