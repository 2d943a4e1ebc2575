import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { Product } from "../support/product.js";
import { newRepo } from "../support/projects.js";
import { sharedServers } from "../support/servers.js";

test("with Redis, any gateway knows what a session was sent, and has what was condensed", async () => {
  const servers = sharedServers();
  const [one, other] = await Promise.all([
    new Product(servers).serve(),
    new Product(servers).serve(),
    new Product(servers).worker(["--port", "0"]),
  ]);
  const origin = newRepo({ "api.py": `def serve():\n${"    print('one more line of source')\n".repeat(5)}` });
  await new Product().cli(["index", pathToFileURL(origin).href, "--name", "api", "--server", one.url]);
  const show = '{ ask(request: "show serve", repo: "api", session: "shared") { text } }';

  expect((await one.query(show)).ask.text).toContain("1\tdef serve");
  expect((await other.query(show)).ask.text).toContain("1-6 serve (sent before, unchanged)");

  const { condense } = await one.query('{ condense(output: "all of it") { id } }');
  expect(await other.query(`{ original(id: "${condense.id}") { text } }`)).toEqual({ original: { text: "all of it" } });
});
