import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const NEED_SERVERS = "**/*.services.test.ts";
/** What a test does to its modules or its process, and the next file must not meet. */
const LEAVES_TRACES = /vi\.(mock|stub|useFake)|register(Language|Framework)|process\.(env\.\w+ =[^=]|chdir)/;

const needIsolation = ["packages", "services", "test"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".test.ts") && LEAVES_TRACES.test(readFileSync(path, "utf8"))),
);

/** The tests of servers wait the longest, so they start first, while others have work for the processor. */
class ServersFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project }: TestSpecification): number => Number(project.name !== "services");
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  // Without this, source and dependencies load two copies of graphql, whose types then do not match.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    globalSetup: ["test/support/build.ts", "infra/test-tools/setup.mjs"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One more than the cores, since many tests wait for a process or a timer.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: ServersFirst },
    setupFiles: ["test/support/each-file.ts"],
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["{packages,services,test}/**/*.test.ts"],
          exclude: [NEED_SERVERS, ...needIsolation],
          // Loading the workspaces and warming the compiler up again for each file would take minutes in all.
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: needIsolation, exclude: [NEED_SERVERS] } },
      { extends: true, test: { name: "services", include: [`{packages,services,test}/${NEED_SERVERS}`] } },
    ],
  },
});
