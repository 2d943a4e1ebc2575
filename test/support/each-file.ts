import { afterAll } from "vitest";
import { cleanups } from "./file-end.js";

afterAll(async () => {
  for (const cleanup of cleanups) await cleanup();
});
