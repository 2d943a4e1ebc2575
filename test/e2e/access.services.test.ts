import { expect, test } from "vitest";
import { Gateway, Product, until } from "../support/product.js";
import { newRepo } from "../support/projects.js";
import { sharedServers } from "../support/servers.js";

test("on Neo4j and Redis, a token made at one gateway is scoped at another, and ends there when it is revoked", async () => {
  const team = new Product({ ...sharedServers(), CODEREACH_ADMIN_TOKEN: "administrator" });
  const [one, other] = await Promise.all([team.serve(), team.serve(), team.worker()]);
  const index = async (name, files) => {
    const mutation = "mutation ($source: String) { job: indexRepository(source: $source) { id } }";
    const { id } = (await one.query(mutation, { source: newRepo(files, name) })).job;
    await until(async () => (await one.query(`{ job(id: "${id}") { state } }`)).job.state === "DONE");
    return id;
  };
  const hiddenJob = await index("vault", {
    "go.mod": "module example.com/lib\n",
    "hidden.go": "package lib\n\nfunc Open() {}\n",
  });
  const ownJob = await index("app", {
    "go.mod": "module example.com/app\n\nrequire example.com/lib v1.0.0\n",
    "app.go": 'package app\n\nimport "example.com/lib"\n\nfunc Run() { lib.Open() }\n',
  });
  const { secret } = (await one.query(`mutation { it: createToken(name: "ci", repos: ["app"]) { secret } }`)).it;
  const reader = new Gateway(other.process, other.url, { authorization: `Bearer ${secret}` });

  const query = `{ repositories { nodes { name } } export(kind: GRAPH, repo: "app") { text } job(id: "${ownJob}") { repo } }`;
  expect(JSON.stringify(await other.query(query))).toMatch(/vault.*hidden\.go/);
  expect(JSON.stringify(await reader.query(query))).not.toMatch(/vault|hidden/);
  await expect(reader.query(`{ job(id: "${hiddenJob}") { repo } }`)).rejects.toMatchObject({ code: "UNKNOWN_JOB" });

  await one.query(`mutation { revokeToken(name: "ci") { id } }`);
  await expect(reader.query(query)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
});
