import { impactOf } from "@codereach/analysis/graph/impact/impact";
import { scopeOf } from "@codereach/analysis/graph/targets/scope";
import { expect, test } from "vitest";
import { dependentNames } from "../../../../test/support/dependents.js";
import { keysOf, shortName } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";
import { writeFiles } from "../../../../test/support/projects.js";
import { brokenLines, reviewOf } from "../../../../test/support/review.js";

test("a variable leads to the code that reads it and the files that set it", async () => {
  const { graph, close } = await indexProject(`
    //- .env.example
    # DB_URL=old
    export DB_URL=here
    UNREAD=1
    //- compose.yaml
    x-shared: &shared
      PORT: 1
    services:
      a: { environment: ["DB_URL=there"] }
      b:
        environment:
          <<: *shared
    //- Dockerfile
    ENV NOTE="a PORT=1" \\
        DB_URL=x
    ENV PORT 80
    //- k8s/app.yaml
    spec: { containers: [{ env: [{ name: DB_URL, value: x }] }] }
    //- .github/workflows/ci.yml
    env:
      DB_URL: x
    //- app.py
    import os
    DB_URL = os.environ["DB_URL"]
    def port():
        # os.getenv("UNREAD")
        return envint("PORT", 1), os.getenv("NOWHERE")
    //- app.ts
    export function connect() { const { DB_URL: url, PORT = "1" } = process.env; return url + PORT; }
    //- main.go
    package main
    import "os"
    const address = "DB_URL"
    func open() string { return os.Getenv(address) }
  `);
  const rows = (await keysOf(graph)).filter(({ kind }) => kind === "environment");
  expect(
    rows.map(({ role, name, from, path }) => `${role} ${name} ${role === "use" ? shortName(from) : path}`),
  ).toEqual([
    "declare DB_URL .env.example",
    "serve DB_URL .github/workflows/ci.yml",
    "serve DB_URL Dockerfile",
    "serve PORT Dockerfile",
    "use DB_URL DB_URL",
    "use PORT port",
    "declare NOWHERE app.py",
    "use NOWHERE port",
    "use DB_URL connect",
    "use PORT connect",
    "declare PORT compose.yaml",
    "serve DB_URL compose.yaml",
    "serve DB_URL k8s/app.yaml",
    "use DB_URL open",
  ]);
  expect(await dependentNames(graph, "env:DB_URL")).toEqual(expect.arrayContaining(["DB_URL", "connect", "open"]));
  expect(await dependentNames(graph, "PORT")).toEqual(expect.arrayContaining(["connect", "port"]));
  expect((await impactOf(scopeOf(graph), "DB_URL")).target?.path).toBe("app.py");
  expect(await dependentNames(graph, "$NOWHERE")).toEqual(["port"]);
  expect((await impactOf(scopeOf(graph), "app.py:5")).target?.name).toBe("port");
  await close();
});

test("a variable that no file sets any more breaks nothing, since it may be set elsewhere", async () => {
  const { review } = await reviewOf(`
    //- .env.example
    -| PORT=1
    HOST=a
    //- app.py
    import os
    def port(): return os.environ["PORT"], os.environ["HOST"]
  `);
  expect(brokenLines(review)).toEqual([]);
});

test("an update keeps the reads of the files that it does not look at", async () => {
  const reading = (name) => `import os\nos.getenv("${name}")\n`;
  const project = await indexProject({ "a.py": reading("A"), "b.py": reading("B"), "c.py": reading("C"), "d.py": "" });
  writeFiles(project.folder, { "b.py": "", "c.py": null, "d.py": reading("D"), Dockerfile: "ENV A=1 B=2\r\n" });
  const rows = await keysOf(await project.at());
  expect(rows.map(({ role, name }) => `${role} ${name}`)).toEqual(["declare A", "use A", "use D", "declare D"]);
  await project.close();
});
