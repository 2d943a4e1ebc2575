import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { Product, until } from "./product.js";
import { commit, git, newRepo } from "./projects.js";
import { relayTo } from "./relay.js";
import type { Env } from "./servers.js";

/** Text that only one statement of an update holds. */
export const STEPS = {
  /** Old rows are closed and the new files exist, but their symbols and edges do not. */
  "writing rows": "CREATE (parent)-[:CONTAINS",
  /** Everything is written, and nothing is published. */
  "moving the pointer": "SET owner.head",
};

const IMPATIENT = {
  CODEREACH_JOB_STALL_SECONDS: "3",
  CODEREACH_JOB_BACKOFF_SECONDS: "0.25",
  CODEREACH_JOB_ATTEMPTS: "30",
};

const IMPACT = `{
  impact(target: "Target", repo: "app") { dependents(first: 50) { nodes { sites { nodes { commit path text } } } } }
}`;

/** Each version changes two files, removes one and adds one, so any mixture of two versions differs from both. */
const callersOf = (version: number): [path: string, line: string][] =>
  ["a", "b", `only${version}`].map((name) => [`${name}.go`, `func ${name}V${version}() { Target() }`]);

const filesOf = (version: number) =>
  Object.fromEntries(callersOf(version).map(([path, line]) => [path, `package app\n\n${line}\n`]));

/** A gateway and a repository whose every commit has a known answer. Workers reach Neo4j through a relay. */
export async function startTeam(servers: Env) {
  const product = new Product({ ...servers, ...IMPATIENT });
  const folder = newRepo({
    "go.mod": "module example.com/app\n",
    "target.go": "package app\n\nfunc Target() {}\n",
    ...filesOf(0),
  });
  const commits = [git(folder, "rev-parse", "HEAD")];
  const [gateway, relay] = await Promise.all([product.serve(), relayTo(servers.CODEREACH_NEO4J_URL)]);

  /** The version that the gateway answers with. Fails unless the answer is the whole of that one version. */
  async function served(): Promise<number> {
    const { impact } = await gateway.query(IMPACT);
    const sites = impact.dependents.nodes.flatMap((dependent) => dependent.sites.nodes);
    const version = commits.indexOf(sites[0]?.commit);
    expect(sites).toEqual(callersOf(version).map(([path, text]) => ({ commit: commits[version], path, text })));
    return version;
  }

  const job = async (id: string) =>
    (await gateway.query("query ($id: ID!) { job(id: $id) { state error { code message } } }", { id })).job;

  return {
    product,
    gateway,
    served,
    job,
    hold: (step: keyof typeof STEPS) => relay.hold(STEPS[step]),
    worker: () => product.worker([], { env: { CODEREACH_NEO4J_URL: relay.url } }),
    ready: async () => (await fetch(`${gateway.url}/readyz`)).status,

    /** Commits the next version and returns its number. */
    change(): number {
      const version = commits.length;
      commits.push(commit(folder, { [`only${version - 1}.go`]: null, ...filesOf(version) }));
      return version;
    },

    /** Asks for an update and returns the job's id. */
    async request(): Promise<string> {
      const mutation = "mutation ($folder: String) { indexRepository(source: $folder) { id } }";
      const update = 'mutation { indexRepository(name: "app") { id } }';
      return (await gateway.query(commits.length === 1 ? mutation : update, commits.length === 1 ? { folder } : {}))
        .indexRepository.id;
    },

    async done(id: string): Promise<void> {
      const ended = await until(async () => {
        const status = await job(id);
        return ["DONE", "FAILED"].includes(status.state) && status;
      });
      expect(ended).toEqual({ state: "DONE", error: null });
    },

    /** Queries throughout some work, and returns the versions seen. None may be partial, and none may go back. */
    async watching(work: () => Promise<void>, { outage = false } = {}): Promise<number[]> {
      const seen = [await served()];
      let working = true;
      async function watch(): Promise<void> {
        while (working) {
          await served().then(
            (version) => seen.push(version),
            (error) => (outage && error.code === "UNAVAILABLE" ? null : Promise.reject(error)),
          );
          await sleep(50);
        }
      }
      await Promise.all([watch(), work().finally(() => (working = false))]);
      seen.push(await served());
      expect(seen).toEqual(seen.toSorted((a, b) => a - b));
      return [...new Set(seen)];
    },
  };
}

export type Team = Awaited<ReturnType<typeof startTeam>>;
