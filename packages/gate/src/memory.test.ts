import { join } from "node:path";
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

  expect(slices.map(heldBy(await loadSession(memory, "s")))).toEqual([false, true, true]);
});
