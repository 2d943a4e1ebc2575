import { fileSymbol, type Language, registerLanguage } from "@codereach/languages";
import { childId, Lines, type Profile } from "@codereach/model";
import { expect, test } from "vitest";
import { indexProject } from "../../../test/support/indexed.js";
import { writeFiles } from "../../../test/support/projects.js";

/** A language whose files hold one test each. `EXTENSION.deps` lists the packages that it needs, one to a line. */
function languageWith(extension: string, parts: Partial<Profile>): Language {
  const claims = (path: string) => path.endsWith(`.${extension}`);
  const manifest = `${extension}.deps`;
  return {
    id: extension,
    version: 1,
    profile: { id: extension, name: extension, extensions: [`.${extension}`], ...parts },
    claims,
    isConfig: (path) => path === manifest,
    async readPackages(tree) {
      const text = tree.files.has(manifest) ? (await tree.read([manifest])).get(manifest) : "";
      const needs = (text?.match(/\S+/g) ?? []).map((name) => ({ ecosystem: "toybox", name, range: null, manifest }));
      return { provides: [], needs, problems: new Map() };
    },
    createAnalyser: async () => ({
      async *analyse({ tree }) {
        for (const [path, text] of await tree.read([...tree.files.keys()].filter(claims))) {
          const file = fileSymbol(tree.repo, path, new Lines(text));
          const names = { id: childId(file.id, { name: "works" }), name: "works", qualifiedName: "works" };
          const only = { ...file, ...names, kind: "TEST" as const, parent: file.id, bodyHash: text };
          yield { path, symbols: [file, only], edges: [], problem: null, memo: "" };
        }
      },
      close: async () => {},
    }),
  };
}

registerLanguage(languageWith("bare", {}));
registerLanguage(
  languageWith("toy", {
    ecosystem: { id: "toybox", description: "Toys.", canonicalName: (name) => name.toLowerCase() },
    tests: {
      runners: [
        {
          id: "TOY_TEST",
          description: "The toy runner.",
          configuredIn: (place) => place.holding(/\.toyproj$/)[0],
          home: (_, directory = "") => ({ directory, program: ["toy", "test"] }),
          select: (files) => [files.map(({ path }) => path)],
        },
      ],
    },
  }),
);
const { apiOf } = await import("../../../test/support/api.js");

const PROJECT = {
  "package.json": '{ "devDependencies": { "vitest": "4" } }',
  "toy.deps": "Blocks\n",
  "shop/shop.toyproj": "",
  "shop/tests/cart.toy": "1\n",
  "shop/tests/cart.bare": "1\n",
};

test("a registered language's runner gives a command, and a language without one borrows none", async () => {
  const app = await indexProject(PROJECT);
  writeFiles(app.folder, { "shop/tests/cart.toy": "2\n", "shop/tests/cart.bare": "2\n" });
  const { review } = await apiOf(app).query(
    '{ review(repo: "app", base: "HEAD") { testCommands { runner command } caveats { code message } } }',
  );
  expect(review.testCommands).toEqual([{ runner: "TOY_TEST", command: "(cd shop && toy test tests/cart.toy)" }]);
  expect(review.caveats).toContainEqual({ code: "UNKNOWN_TEST_RUNNER", message: expect.stringContaining("cart.bare") });
});

test("a registered language's ecosystem can be asked for, and compares names by its own rule", async () => {
  const { packageUses } = await apiOf(await indexProject(PROJECT)).query(
    '{ packageUses(name: "blocks", ecosystem: TOYBOX) { requirements { nodes { manifest } } } }',
  );
  expect(packageUses.requirements.nodes).toEqual([{ manifest: "toy.deps" }]);
});
