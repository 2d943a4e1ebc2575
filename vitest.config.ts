import { defineConfig } from "vitest/config";

const NEED_SERVERS = "**/*.services.test.ts";

export default defineConfig({
  // Without this, source and dependencies load two copies of graphql, whose types then do not match.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    globalSetup: ["test/support/build.ts", "infra/test-tools/setup.mjs"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["{packages,services,test}/**/*.test.ts"], exclude: [NEED_SERVERS] },
      },
      { extends: true, test: { name: "services", include: [`{packages,services,test}/${NEED_SERVERS}`] } },
    ],
  },
});
