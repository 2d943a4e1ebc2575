import { Graph } from "@codereach/model";
import { expect, test } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { commit, git, writeFiles } from "../../../../../test/support/projects.js";
import { brokenLines } from "../../../../../test/support/review.js";
import { packageCaveats } from "../../graph/blind-spots.js";
import { reviewChange } from "../review.js";
import { reviewViews } from "./sides.js";

test("a change cannot hide what it breaks by excluding it", async () => {
  const { folder, repo, store, views } = await indexProject({
    ".codereach.yaml": "exclude: [old.py]",
    "lib.py": "def f(): ...\n",
    "old.py": "from lib import f\n",
    "use.py": "from lib import f\n",
  });
  const broken = async (request) => {
    const { base, head } = await reviewViews(views, { repo, ...request });
    return brokenLines(await reviewChange(new Graph(store, base), new Graph(store, head), repo));
  };
  writeFiles(folder, { ".codereach.yaml": "exclude: [use.py]\n", "lib.py": "x = 1\n" });
  expect(await broken({})).toEqual(["use.py:1"]);
  expect(await broken({ diff: `${git(folder, "diff")}\n` })).toEqual(["use.py:1"]);
  commit(folder);
  expect(await broken({ base: "HEAD~1", head: "HEAD" })).toEqual(["use.py:1"]);
});

test("a caveat about a version quotes the package's own requirement, and not an example's", async () => {
  const lib = await indexProject({ "pyproject.toml": '[project]\nname = "lib"\nversion = "3"' }, { name: "lib" });
  const { graph } = await indexProject(
    { "examples/requirements.txt": "lib==1", "requirements.txt": "lib==2" },
    { name: "app", into: lib },
  );
  expect(packageCaveats(graph, ["app"], "out").map(({ message }) => message.split(",")[0])).toEqual([
    "app requires lib ==2",
  ]);
});
