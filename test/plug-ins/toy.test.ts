import { registerFramework } from "@codereach/frameworks";
import { registerLanguage } from "@codereach/languages";
import { namedKey } from "@codereach/model";
import { expect, test } from "vitest";
import { indexProject } from "../support/indexed.js";
import { edit } from "../support/review.js";
import { toy } from "./toy-language.js";

const signal = namedKey("signal", { scope: "view", joins: "one" });
const name = (call) => call.argument(0);

registerLanguage(toy);
registerFramework({
  id: "bus",
  version: 1,
  languages: ["toy"],
  mentions: /\bbus\./,
  load: async () => ({
    packages: ["toybox:bus"],
    keys: [
      { call: "on", key: signal, role: "serve", name },
      { call: "send", key: signal, role: "use", name },
    ],
  }),
});
// The schema lists the registered runners when it is loaded.
const { apiOf } = await import("../support/api.js");

async function shop() {
  const app = await indexProject({
    "toy.project": "",
    "mail.toy": 'fn greet\n  text.print "hello"\nfn notify\n  bus.on "paid"\n  greet\n',
    "cart.toy": 'fn pay\n  bus.send "paid"\nfn browse\n',
    "tests/cart.toy": "test pays\n  pay\ntest browses\n  browse\n",
  });
  const { query } = apiOf(app);
  const review = async () =>
    (
      await query(`{ review(repo: "app", base: "HEAD") {
        broken { nodes { site { path line } certainty } } testCommands { runner command }
      } }`)
    ).review;
  return { folder: app.folder, query, review };
}

test("impact runs through the language's calls and the framework's key", async () => {
  const { impact } = await (await shop()).query(
    '{ impact(target: "greet", repo: "app") { dependents { nodes { symbol { name } certainty } } } }',
  );
  expect(impact.dependents.nodes.map(({ symbol, certainty }) => `${symbol.name} ${certainty}`)).toEqual([
    "notify RESOLVED",
    "pay CONVENTION",
    "pays CONVENTION",
  ]);
});

test("a changed body gets a command for the one test that reaches it", async () => {
  const { folder, review } = await shop();
  edit(folder, "mail.toy", "hello", "hi");
  expect(await review()).toEqual({
    broken: { nodes: [] },
    testCommands: [{ runner: "TOY_TEST", command: "toy test tests/cart.toy@pays" }],
  });
});

test("a review finds a call of a removed function, and a use of a key that is no longer served", async () => {
  const { folder, review } = await shop();
  edit(folder, "cart.toy", "fn browse\n", "");
  edit(folder, "mail.toy", '"paid"', '"settled"');
  expect((await review()).broken.nodes).toEqual([
    { site: { path: "cart.toy", line: 2 }, certainty: "CONVENTION" },
    { site: { path: "tests/cart.toy", line: 4 }, certainty: "RESOLVED" },
  ]);
});

test("a rename follows the language's own keywords, and no other's", async () => {
  const { query } = await shop();
  const rename = (to) => query(`{ plan(target: "pay", repo: "app", action: RENAME, to: "${to}") { patch } }`);
  const { plan } = await rename("class");
  expect(plan.patch.match(/^[-+](?![-+]).*/gm)).toEqual(["-fn pay", "+fn class", "-  pay", "+  class"]);
  await expect(rename("fn")).rejects.toThrow("reserved word");
});
