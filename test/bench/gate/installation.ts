import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createContext, runOperation } from "@codereach/api";
import { openRuntime } from "@codereach/runtime";
import { readSettings } from "@codereach/settings";

/** Runs work on an embedded installation, in a data folder that goes afterwards unless one is given. */
export async function withInstallation(
  keptHome: string | undefined,
  work: (product: { index(source: string, name: string): Promise<void>; query: Query }) => Promise<void>,
): Promise<void> {
  const home = keptHome ?? mkdtempSync(join(tmpdir(), "codereach-bench-"));
  const runtime = await openRuntime(readSettings({ home }, {}), { lifetime: "command" });
  const { services } = runtime;
  try {
    await work({
      async index(source, name) {
        const { id } = await services.indexing.index({ source, name });
        for await (const { state, error } of services.indexing.watch(id)) {
          if (state === "FAILED") throw new Error(error?.message);
        }
      },
      query: (query, variables) => runOperation(createContext(services), query, variables),
    });
  } finally {
    await runtime.close();
    if (!keptHome) rmSync(home, { recursive: true, force: true });
  }
}

type Query = <Data>(query: string, variables: Record<string, unknown>) => Promise<Data>;
