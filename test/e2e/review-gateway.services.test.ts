import { join } from "node:path";
import { expect, test } from "vitest";
import { Product } from "../support/product.js";
import { commit, git, newRepo, scratch, writeFiles } from "../support/projects.js";
import { sharedServers } from "../support/servers.js";

const HELPER = "package app\n\nfunc helper() int { return 1 }\n";

test("a gateway on Neo4j with no checkout reviews pushed, unpushed and uncommitted changes", async () => {
  const origin = newRepo({
    "go.mod": "module example.com/app\n",
    "lib.go": HELPER,
    "app.go": "package app\n\nfunc Run() int { return helper() }\n",
  });
  const team = new Product(sharedServers());
  const [gateway] = await Promise.all([team.serve(), team.worker()]);
  await team.cli(["index", `file://${origin}`]);
  const cwd = join(scratch(), "mine");
  git(origin, "clone", "-q", `file://${origin}`, cwd);
  const user = new Product({ CODEREACH_SERVER: gateway.url });
  const review = async (...flags: string[]) => {
    const { risk, changes, broken } = (await user.json(["review", ...flags], { cwd })).review;
    return [
      risk,
      ...changes.nodes.map((it) => `${it.kinds} ${(it.after ?? it.before).name}`),
      ...broken.nodes.map(({ site }) => `${site.path}:${site.line}`),
    ];
  };

  commit(origin, { "lib.go": HELPER.replace("func", "// helper helps.\nfunc") });
  expect(await gateway.query('{ review(repo: "app", base: "main~1", head: "main") { risk } }')).toEqual({
    review: { risk: "NONE" },
  });

  commit(cwd, { "lib.go": `${HELPER}\nvar unpushed = 1\n` });
  writeFiles(cwd, { "lib.go": "package app\n\nvar unpushed = 1\n" });
  expect(await review()).toEqual(["HIGH", "REMOVED helper", "app.go:3"]);
  expect(await review("--base", "HEAD~1", "--head", "HEAD")).toEqual(["LOW", "ADDED unpushed"]);
});
