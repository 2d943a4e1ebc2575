import { once } from "node:events";
import { request } from "node:http";
import { beforeAll, describe, expect, test } from "vitest";
import { type Gateway, Product, until } from "../support/product.js";
import { newRepo } from "../support/projects.js";

const product = new Product();
const QUERY = JSON.stringify({ query: "{ repositories { totalCount } }" });

/** Unlike fetch, this sends the Host header that it is given, and a body of undeclared length. */
async function post(gateway: Gateway, headers = {}, body = QUERY) {
  const sent = request(`${gateway.url}/graphql`, {
    method: "POST",
    agent: false,
    headers: { "content-type": "application/json", ...headers },
  });
  sent.on("error", () => {}).write(body);
  const [response] = await once(sent.end(), "response");
  const { errors } = JSON.parse(Buffer.concat(await response.toArray()).toString());
  return { status: response.statusCode, code: errors?.[0].extensions.code, headers: response.headers };
}

describe("on loopback", () => {
  let gateway: Gateway;
  beforeAll(async () => {
    gateway = await product.serve({ env: { CODEREACH_MAX_BODY_BYTES: "2000" } });
  });

  test("its own pages and programs are served, with no CORS header", async () => {
    for (const headers of [{}, { origin: gateway.url }, { host: "localhost:1234" }, { host: "[::1]:1234" }]) {
      const reply = await post(gateway, headers);
      expect([reply.status, reply.code, reply.headers["access-control-allow-origin"]]).toEqual([
        200,
        undefined,
        undefined,
      ]);
    }
  });

  test.each([
    { origin: "https://example.com" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { host: "example.com" },
    { host: "127.0.0.1.example.com", origin: "http://127.0.0.1.example.com" },
    { "sec-fetch-site": "cross-site", "sec-fetch-mode": "no-cors" },
  ])("a request with %j is refused", async (headers) => {
    expect(await post(gateway, headers)).toMatchObject({ status: 403, code: "FORBIDDEN" });
  });

  test("a body past the limit is refused, whether or not it declares its length", async () => {
    const body = QUERY + " ".repeat(3000);
    for (const headers of [{}, { "content-length": body.length }]) {
      expect(await post(gateway, headers, body)).toMatchObject({ status: 413, code: "LIMIT_EXCEEDED" });
    }
  });

  test("bad requests get stable codes", async () => {
    for (const body of [
      "{",
      "[]",
      "{}",
      '{"query":"{ nope }"}',
      '{"query":"{ __typename }","extensions":{"checkout":1}}',
    ]) {
      expect((await post(gateway, {}, body)).code, body).toBe("BAD_INPUT");
    }
    await expect(gateway.query(`{ impact(target: "a") { target { id } } }`)).rejects.toMatchObject({
      code: "NOT_INDEXED",
    });
    expect((await fetch(`${gateway.url}/nope`)).status).toBe(404);
  });

  test("a port that is in use is named", async () => {
    const { status, stderr } = await product.run(["serve", "--port", new URL(gateway.url).port]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("the port is in use")]);
  });

  test("a job can be followed from its request through the log, the subscription and the metrics", async () => {
    const source = JSON.stringify(newRepo({ "a.txt": "a\n" }));
    gateway.headers["x-request-id"] = "request-7";
    const { id } = (await gateway.query(`mutation { indexRepository(source: ${source}) { id } }`)).indexRepository;
    const stream = await fetch(`${gateway.url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "text/event-stream" },
      body: JSON.stringify({
        query: `subscription { jobProgress(id: "${id}") { state summary { totals { files } } } }`,
      }),
    });
    const events = [...(await stream.text()).matchAll(/^data: ?(\{.*)$/gm)].map(
      ([, data]) => JSON.parse(data).data.jobProgress,
    );
    expect(events.at(-1)).toEqual({ state: "DONE", summary: { totals: { files: 1 } } });

    await gateway.process.says(/job done/);
    expect(gateway.process.logs).toContainEqual(
      expect.objectContaining({ msg: "job queued", requestId: "request-7", jobId: id }),
    );
    expect(gateway.process.logs).toContainEqual(expect.objectContaining({ msg: "job done", jobId: id }));
    const metrics = await (await fetch(`${gateway.url}/metrics`)).text();
    expect(metrics).toContain('codereach_job_duration_seconds_count{kind="sync",outcome="done"} 1');
    expect(metrics).toMatch(/^codereach_http_request_duration_seconds_count\{route="\/graphql",status="200"/m);
  });

  test("SIGTERM lets a request finish, then ends the gateway with status 0", async () => {
    const headers = { "content-type": "application/json", expect: "100-continue" };
    const sent = request(`${gateway.url}/graphql`, { method: "POST", headers });
    await once(sent, "continue");
    const ended = gateway.process.stop();
    await until(() => gateway.process.stderr.includes("gateway stopping"));
    const [response] = await once(sent.end(QUERY), "response");
    expect(response.resume().statusCode).toBe(200);
    expect((await ended).status).toBe(0);
  });
});

test("off loopback it does not start without a token", async () => {
  const { status, stderr } = await product.run(["serve", "--host", "0.0.0.0"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("CODEREACH_ADMIN_TOKEN")]);
});

test("with a token, everything but the probes needs it, and no log holds it", async () => {
  const token = "correct-horse-battery";
  const gateway = await product.serve({ env: { CODEREACH_ADMIN_TOKEN: token, CODEREACH_LOG_LEVEL: "debug" } });
  for (const headers of [{}, { authorization: "Bearer wrong" }, { authorization: token }]) {
    expect(await post(gateway, headers)).toMatchObject({ status: 401, code: "UNAUTHENTICATED" });
  }
  const statusOf = async (path) => (await fetch(gateway.url + path)).status;
  expect(await Promise.all(["/healthz", "/readyz", `/metrics?token=${token}`].map(statusOf))).toEqual([200, 200, 401]);

  const status = (env) => product.run(["status", "--server", gateway.url], { env });
  expect(await status({})).toMatchObject({ status: 2, stderr: expect.stringContaining("CODEREACH_TOKEN") });
  expect(await status({ CODEREACH_TOKEN: token })).toMatchObject({ status: 0 });
  expect((await gateway.process.stop()).stderr).not.toContain(token);
  expect(await status({})).toMatchObject({ status: 3, stderr: expect.stringContaining("cannot be reached") });
});
