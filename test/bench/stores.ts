import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { startNeo4j } from "../../infra/services/neo4j.mjs";
import { startRedis } from "../../infra/services/redis.mjs";

export const usage =
  "stores CHECKOUT... [--targets N]   index time and impact latency on SQLite and on Neo4j, which must give the same answers";

const COMMAND = fileURLToPath(new URL("../../dist/codereach.js", import.meta.url));

const IMPACT = `query ($target: String!, $repo: String) {
  impact(target: $target, repo: $repo, depth: 3) {
    target { id }
    candidates { id }
    caveats { code message }
    dependents(first: 100) {
      totalCount totalIsExact
      nodes { symbol { id startLine endLine } depth certainty sites(first: 10) { totalCount nodes { path line column text } } }
    }
  }
}`;

type Env = Record<string, string | undefined>;

const cli = async (env: Env, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(process.execPath, [COMMAND, ...args], { env, maxBuffer: 2 ** 29 })).stdout;

async function timed<T>(work: () => Promise<T>): Promise<[milliseconds: number, result: T]> {
  const started = performance.now();
  const result = await work();
  return [performance.now() - started, result];
}

/** Runs a service for as long as some work takes, from when it says `ready`. */
async function withService<T>(env: Env, args: string[], ready: RegExp, work: (said: string[]) => Promise<T>) {
  const child: ChildProcess = spawn(process.execPath, [COMMAND, ...args], { env });
  const ended = once(child, "close");
  try {
    let output = "";
    const said = await new Promise<string[]>((done, fail) => {
      for (const stream of [child.stdout!, child.stderr!]) {
        stream.on("data", (text) => {
          output = (output + text).slice(-10_000);
          const match = ready.exec(output);
          if (match) done(match);
        });
      }
      void ended.then(() => fail(new Error(`codereach ${args[0]} ended:\n${output}`)));
    });
    return await work(said);
  } finally {
    child.kill();
    await ended;
  }
}

async function indexTime(env: Env, checkout: string): Promise<number> {
  const index = async () => (await timed(() => cli(env, "index", checkout)))[0];
  return env.CODEREACH_REDIS_URL ? withService(env, ["worker"], /worker started/, index) : index();
}

/** Called declarations, spread evenly from the most called to the least. */
function targetsOf(calls: string, count: number): string[] {
  const callers = new Map<string, number>();
  for (const line of calls.split("\n").filter(Boolean)) {
    const { toFile, toLine } = JSON.parse(line);
    callers.set(`${toFile}:${toLine}`, (callers.get(`${toFile}:${toLine}`) ?? 0) + 1);
  }
  const ranked = [...callers].sort(([, a], [, b]) => b - a).map(([target]) => target);
  const length = Math.min(count, ranked.length);
  return Array.from({ length }, (_, index) => ranked[Math.floor((index * ranked.length) / length)]);
}

/** Each target is asked twice, and the second round is timed. */
function impacts(env: Env, repo: string, targets: string[]): Promise<[number, string][]> {
  return withService(env, ["serve", "--port", "0"], /:(\d+)\/graphql\n/, async ([, port]) => {
    async function ask(target: string): Promise<string> {
      const reply = await fetch(`http://127.0.0.1:${port}/graphql`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ query: IMPACT, variables: { target, repo } }),
      });
      const { data, errors } = await reply.json();
      if (errors) throw new Error(`The impact of ${target} failed: ${errors[0].message}`);
      return JSON.stringify(data);
    }
    const answers: [number, string][] = [];
    for (const target of [...targets, ...targets]) answers.push(await timed(() => ask(target)));
    return answers.slice(targets.length);
  });
}

function latencies(answers: [number, string][]): string {
  const sorted = answers.map(([milliseconds]) => milliseconds).sort((a, b) => a - b);
  return [0.5, 0.95, 1].map((share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? 0)).join(" / ");
}

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

async function compare(checkout: string, count: number): Promise<void> {
  const repo = basename(checkout);
  const folder = mkdtempSync(join(tmpdir(), "codereach-bench-"));
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("CODEREACH_")));
  const installation = (name: string, servers: Env = {}): Env => ({
    ...inherited,
    ...servers,
    CODEREACH_HOME: join(folder, name),
    CODEREACH_NAMESPACE: name,
  });
  const sqlite = installation("sqlite");
  const servers = [];
  try {
    const embedded = await indexTime(sqlite, checkout);
    servers.push(await startRedis());
    servers.push(await startNeo4j());
    const [first, neo4j] = ["first", "second"].map((name) =>
      installation(name, { ...servers[0].env, ...servers[1].env }),
    );
    const cold = await indexTime(first, checkout);
    const warm = await indexTime(neo4j, checkout);

    const calls = await cli(sqlite, "export", "calls", "--repo", repo);
    const sameCalls = calls === (await cli(neo4j, "export", "calls", "--repo", repo));
    const targets = targetsOf(calls, count);
    const expected = await impacts(sqlite, repo, targets);
    const found = await impacts(neo4j, repo, targets);
    const differing = targets.filter((_, index) => expected[index][1] !== found[index][1]);

    const against = (time: number): string => `${seconds(time)} (${(time / embedded).toFixed(1)}x)`;
    const cells = [
      ...[repo, seconds(embedded), against(warm), against(cold), latencies(expected), latencies(found)],
      `${calls.split("\n").length - 1}, ${sameCalls ? "identical" : "DIFFERENT"}`,
      `${targets.length - differing.length} of ${targets.length}`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
    for (const target of differing) console.error(`The stores disagree on the impact of ${target}.`);
    if (!sameCalls || differing.length > 0) process.exitCode = 1;
  } finally {
    await Promise.all(servers.map((server) => server.close()));
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { targets: { type: "string", default: "100" } },
  });
  const count = Number(values.targets);
  if (positionals.length === 0 || !Number.isInteger(count) || count < 1) {
    console.error(`Usage: npm run bench -- ${usage}`);
    process.exitCode = 2;
    return;
  }
  const heads = ["Repository", "Index, SQLite", "Index, Neo4j", "Index, new Neo4j", "Impact, SQLite", "Impact, Neo4j"];
  console.log(`| ${[...heads, "Calls", "Equal impacts"].join(" | ")} |\n${"|---".repeat(heads.length + 2)}|`);
  for (const checkout of positionals) await compare(resolve(checkout), count);
}
