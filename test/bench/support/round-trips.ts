import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import type { Env } from "./command.js";

/** Every statement starts with this, and Bolt sends it as plain text. */
const STATEMENT = "CYPHER replan=skip";

/** Gives some work an environment whose statements to Neo4j pass through a counter. */
export async function withCounter<T>(env: Env, work: (env: Env, statements: () => number) => Promise<T>): Promise<T> {
  const { hostname, port } = new URL(env.CODEREACH_NEO4J_URL!);
  let count = 0;
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    client.on("error", () => server.destroy()).pipe(server);
    server.on("error", () => client.destroy()).pipe(client);
    client.on("data", (chunk) => {
      count += chunk.toString("latin1").split(STATEMENT).length - 1;
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const url = `bolt://127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return work({ ...env, CODEREACH_NEO4J_URL: url }, () => count).finally(() => relay.close());
}
