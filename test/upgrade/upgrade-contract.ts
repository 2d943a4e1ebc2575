import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findToken } from "@codereach/access/tokens";
import { type ReviewRequest, reviewViews } from "@codereach/analysis/review/changes/sides";
import { reviewChange } from "@codereach/analysis/review/index";
import { createContext, runOperation } from "@codereach/api";
import { checkGraph } from "@codereach/indexer/check-graph";
import { Graph } from "@codereach/model";
import { openRuntime } from "@codereach/runtime";
import { examine } from "@codereach/runtime/operations/doctor";
import { readSettings } from "@codereach/settings";
import { expect, onTestFinished, test } from "vitest";
import { filesOf, wholeGraph } from "../support/indexed.js";
import { scratch } from "../support/projects.js";
import { changesOf, edit } from "../support/review.js";
import { PROJECT, releasedSources } from "./released.js";

/** Loads the released store for these sources, and gives the settings that lead to it. */
type Load = (home: string, sources: string) => Promise<Record<string, string>>;

const REPOS = ["checkout", "folder", "remote"];

/** What must hold of a store that the first release wrote. */
export function upgradeContract(token: string, load: Load): void {
  async function upgraded() {
    const [home, sources] = [scratch(), releasedSources()];
    const runtime = await openRuntime(readSettings({ home }, await load(home, sources)), { lifetime: "command" });
    onTestFinished(() => runtime.close());
    const { store, views, indexing } = runtime.services;
    return {
      ...runtime.services,
      sources,
      settings: runtime.settings,
      graphOf: async (repo: string) =>
        new Graph(store, await views.ensureView({ repo, revision: { kind: "indexed" } })),
      query: (text: string) => runOperation(createContext(runtime.services), text),
      async index(request: object) {
        for await (const { error } of indexing.watch((await indexing.index(request)).id)) expect(error).toBeNull();
      },
      async review(request: ReviewRequest) {
        const { base, head } = await reviewViews(views, request);
        return changesOf(await reviewChange(new Graph(store, base), new Graph(store, head), request.repo));
      },
    };
  }

  test("it answers whole when the remote is gone, the folder has moved and the checkout is deleted", async () => {
    const { store, views, sources, graphOf, query } = await upgraded();
    renameSync(join(sources, "folder"), join(sources, "moved"));
    for (const name of ["remote", "checkout"]) rmSync(join(sources, name), { recursive: true });

    expect(await findToken(store.records, token)).toMatchObject({ name: "reader", repos: ["*"] });
    expect((await store.repositories()).map(({ source }) => source.kind)).toEqual(["git", "folder", "url"]);
    for (const repo of REPOS) {
      const graph = await graphOf(repo);
      expect(await filesOf(graph, repo)).toEqual(PROJECT.files);
      expect(await checkGraph(store, graph.pin(repo))).toEqual([]);
      expect(await graph.reader.edgesTo("resolved", [`${repo}:app.py#rate`])).toMatchObject([
        { from: `${repo}:app.py#tax` },
      ]);
      const { grep, impact } = await query(`{
        grep(pattern: "Prices", repo: "${repo}") { text caveats { code } }
        impact(target: "rate", repo: "${repo}") { caveats { code } }
      }`);
      expect(grep.text).toContain("notes.txt");
      expect(grep.caveats).not.toContainEqual({ code: "OLD_INDEX" });
      expect(impact.caveats).toContainEqual({ code: "OLD_INDEX" });
    }
    const { repositories } = await views.ensureView({});
    expect((await views.restoreView(repositories)).caveats).toEqual([
      { code: "OLD_INDEX", message: expect.stringContaining("`codereach index --repo checkout`") },
    ]);
  });

  test("a plain index gives the graph of a rebuild, and ends the caveat", async () => {
    const { index, graphOf, settings } = await upgraded();
    const findings = [];
    for await (const finding of examine(settings, "remote")) findings.push(finding);
    expect(findings.at(-1)).toMatchObject({
      verdict: "WARNING",
      message: expect.stringContaining("index --repo remote"),
    });
    for (const name of REPOS) await index({ name });
    const updated = await graphOf("remote");
    const rows = await wholeGraph(updated, "remote");
    await index({ name: "remote", rebuild: true });

    expect(updated.view.caveats).toEqual([]);
    expect(rows).toEqual(await wholeGraph(await graphOf("remote"), "remote"));
  });

  test("the first review of a working tree, or of the indexed commit, shows only what changed", async () => {
    const { sources, review } = await upgraded();
    edit(join(sources, "checkout"), "app.py", "19", "20");

    expect(await review({ repo: "checkout" })).toEqual(["BODY rate"]);
    expect(await review({ repo: "remote", base: "main~1" })).toEqual([]);
  });

  test("a patch is reviewed from the mirror while the remote is gone", async () => {
    const { sources, views, review } = await upgraded();
    await views.history("remote", { kind: "resolve", rev: "main" });
    rmSync(join(sources, "remote"), { recursive: true });
    const diff = "--- a/app.py\n+++ b/app.py\n@@ -6,3 +6,3 @@\n def rate():\n-    return 19\n+    return 20\n \n";

    expect(await review({ repo: "remote", base: PROJECT.commit, diff })).toEqual(["BODY rate"]);
  });
}
