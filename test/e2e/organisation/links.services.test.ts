import { join } from "node:path";
import { openRuntime, type Runtime } from "@codereach/runtime";
import { readSettings } from "@codereach/settings";
import { operationsOf } from "@codereach/sync/schedule";
import { afterAll, describe, expect, test } from "vitest";
import { startGithub, TOKEN } from "../../support/github.js";
import { Product, until } from "../../support/product.js";
import { scratch, writeFiles } from "../../support/projects.js";
import { sharedServers } from "../../support/servers.js";
import { FIXTURES } from "./fixtures.js";
import { testOrganisation } from "./story.js";

describe("an organisation on Neo4j, indexed by a worker", () => {
  let runtime: Runtime;
  afterAll(() => runtime.close());
  testOrganisation(FIXTURES.python, async () => {
    const product = new Product(sharedServers());
    await product.worker();
    runtime = await openRuntime(readSettings({}, product.env), { lifetime: "command" });
    return operationsOf(runtime);
  });
});

test("a gateway and two workers with one schedule list and sync once, a private repository too", async () => {
  const github = await startGithub();
  github.add("vault", { "notes.txt": "one\n" }, { private: true });
  const product = new Product({
    ...sharedServers(),
    CODEREACH_GITHUB_URL: github.url,
    CODEREACH_GITHUB_TOKEN: TOKEN,
    CODEREACH_SYNC_FILE: join(writeFiles(scratch(), { "sync.yaml": "repositories: [{ github: acme }]" }), "sync.yaml"),
  });
  const services = await Promise.all([product.worker(), product.worker(), product.serve().then((it) => it.process)]);
  const said = (message: string) => services.flatMap(({ logs }) => logs.filter(({ msg }) => msg === message));
  expect(await until(() => said("sync finished")[0])).toMatchObject({ added: 1 });

  const ended = await Promise.all(services.map((service) => service.stop()));
  expect(ended.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(said("sync started")).toHaveLength(1);
  expect(github.requests.filter(({ path }) => path.startsWith("/api/"))).toHaveLength(1);
});
