import { join } from "node:path";
import { Lines } from "@codereach/model";
import { openSqliteStore } from "@codereach/store-sqlite";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/projects.js";
import { recall, remember } from "./memory.js";
import { heldBy, loadSession, MAX_SESSION_LINES, recordDelivery } from "./sessions.js";

const newMemory = () => ({ records: openSqliteStore(join(scratch(), "store.db")).records, owner: "me" });

test("a caller keeps only the latest few, and none past its time", async () => {
  const memory = newMemory();
  const shelf = { space: "things", most: 2, keptHours: 1 };
  for (const id of ["a", "b", "a", "c"]) await remember(memory, shelf, id, id);
  await remember({ ...memory, owner: "another" }, { ...shelf, keptHours: -1 }, "a", "theirs");

  expect(await Promise.all(["a", "b", "c"].map((id) => recall(memory, shelf, id)))).toEqual(["a", null, "c"]);
  expect(await recall({ ...memory, owner: "another" }, shelf, "a")).toBeNull();
});

test("a session forgets its oldest source first", async () => {
  const memory = newMemory();
  const endLine = MAX_SESSION_LINES / 2;
  const slices = ["a", "b", "c"].map((path) => ({
    repo: "app",
    commit: null,
    path,
    startLine: 1,
    endLine,
    text: "x\n".repeat(endLine),
  }));
  for (const slice of slices) await recordDelivery(memory, "s", { text: "", slices: [slice] });
  const held = heldBy(await loadSession(memory, "s"));

  expect(slices.map((slice) => held(slice, new Lines(slice.text)))).toEqual([false, true, true]);
});

test("source that lost a line at either end has changed, and so has source whose edit was undone", async () => {
  const memory = newMemory();
  const cut = (text: string, startLine: number, endLine: number) => ({
    ...{ repo: "app", commit: null, path: "a.py", startLine, endLine },
    text: new Lines(text).range(startLine, endLine),
  });
  const send = (text: string, from: number, to: number) =>
    recordDelivery(memory, "s", { text: "", slices: [cut(text, from, to)] });
  const holds = async (text: string, from: number, to: number) =>
    heldBy(await loadSession(memory, "s"))(cut(text, from, to), new Lines(text));
  const first = "@cached\ndef f():\n  a()\n  b()\n\ndef g():\n  c()\n";
  await send(first, 1, 7);

  expect(await holds(first, 1, 4)).toBe(true);
  expect(await holds(first.replace("  b()\n", ""), 1, 3)).toBe(false);
  expect(await holds(first.replace("@cached\n", ""), 1, 3)).toBe(false);
  expect(await holds(first.replace("  b()\n", ""), 5, 6)).toBe(true);

  await send(first.replace("a()", "z()"), 1, 4);
  expect([await holds(first, 1, 4), await holds(first, 6, 7)]).toEqual([false, true]);
});
