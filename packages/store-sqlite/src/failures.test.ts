import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../test/support/projects.js";
import { explain } from "./failures.js";

test("a native module that does not load is explained", () => {
  const nativeBinding = join(writeFiles(scratch(), { "other.node": "Built for another Node." }), "other.node");
  const open = () => {
    try {
      return new Database(":memory:", { nativeBinding });
    } catch (error) {
      return explain(error, "index.db");
    }
  };

  expect(open()).toMatchObject({ code: "BAD_SETTINGS", message: expect.stringContaining("Install codereach again") });
});
