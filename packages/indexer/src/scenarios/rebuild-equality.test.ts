import fc from "fast-check";
import { expect, test } from "vitest";
import { indexProject, install, wholeGraph } from "../../../../test/support/indexed.js";
import { commit, type Files, writeFiles } from "../../../../test/support/projects.js";
import { DIALECTS, edit, edited, project, render } from "../../../../test/support/random-projects.js";
import { checkGraph } from "../index.js";

// For a longer search: PROPERTY_SEED=7 PROPERTY_RUNS=200 npx vitest run rebuild-equality
const seed = Number(process.env.PROPERTY_SEED ?? 2024);
const numRuns = Number(process.env.PROPERTY_RUNS ?? 4);

const steps = fc.array(fc.record({ edit, commits: fc.boolean() }), { minLength: 8, maxLength: 8 });

test.each(Object.entries(DIALECTS))(
  "in %s, every update and every overlay equals a rebuild",
  async (_, dialect) => {
    let resolvedCalls = 0;
    const check = async (start, changes) => {
      let state = start;
      let files: Files = render(state, dialect);
      const app = await indexProject(files);
      // The same files as a plain folder in another store, with a new analyser and no cached facts each time.
      const reference = install();
      await reference.store.register("app", { kind: "folder", location: app.folder });
      const rebuilt = async () => {
        await reference.indexer.sync("app", undefined, { rebuild: true });
        return wholeGraph(await reference.open("app", { kind: "indexed" }), "app");
      };
      const history = new Map([[app.summary.generation.commit!, await wholeGraph(app.graph, "app")]]);

      for (const step of changes) {
        state = edited(state, step.edit);
        const gone = Object.fromEntries(Object.keys(files).map((path) => [path, null]));
        files = render(state, dialect);
        writeFiles(app.folder, { ...gone, ...files });
        const expected = await rebuilt();
        resolvedCalls += expected.totals.resolvedCalls;
        const overlay = await app.at();
        expect(await wholeGraph(overlay, "app"), "the working tree").toEqual(expected);
        expect(await checkGraph(app.store, overlay.pin("app"))).toEqual([]);
        if (!step.commits) continue;
        history.set(commit(app.folder), expected);
        expect(await wholeGraph(await app.at("HEAD"), "app"), "the update").toEqual(expected);
      }
      for (const [rev, expected] of history) {
        expect(await wholeGraph(await app.at(rev), "app"), "an earlier commit").toEqual(expected);
      }
      await Promise.all([app.close(), reference.close()]);
    };
    await fc.assert(fc.asyncProperty(project, steps, check), { seed, numRuns, endOnFailure: true });
    expect(resolvedCalls).toBeGreaterThan(numRuns * 8);
  },
  numRuns * 30_000,
);
