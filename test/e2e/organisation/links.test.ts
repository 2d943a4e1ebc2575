import { openRuntime, type Runtime } from "@codereach/runtime";
import { readSettings } from "@codereach/settings";
import { operationsOf } from "@codereach/sync/schedule";
import { afterAll, describe } from "vitest";
import { scratch } from "../../support/projects.js";
import { FIXTURES } from "./fixtures.js";
import { testOrganisation } from "./story.js";

describe.each(Object.entries(FIXTURES))("an organisation in %s", (_, fixture) => {
  let runtime: Runtime;
  afterAll(() => runtime.close());
  testOrganisation(fixture, async () => {
    runtime = await openRuntime(readSettings({ home: scratch() }, {}), { lifetime: "command", exposed: true });
    return operationsOf(runtime);
  });
});
