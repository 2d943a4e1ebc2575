import { mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { openSqliteStore } from "@codereach/store-sqlite";
import { COMMAND, codereach, type Env, git, installation } from "../support/command.js";
import { bytesIn, measure, untilIdle } from "../support/costs.js";
import { repeatLine, spotsToEdit } from "../support/edits.js";
import { demand, median, timed } from "../support/figures.js";
import { withWorker } from "../support/service.js";
import { type Program, withMcp } from "./mcp.js";
import { calledNames, type Requests, requestsFor } from "./requests.js";

/** Medians: times in milliseconds, sizes in bytes. */
export type Figures = Partial<Record<"cpu" | "wall" | "peak" | "disk" | "edit" | "query" | "tasks" | "mixed", number>>;

const QUERIES = 9;
const EDITS = 9;

/** It reports nothing, fetches nothing, and leaves no daemon behind. */
const PEER_SETTINGS = {
  DO_NOT_TRACK: "1",
  CODEGRAPH_TELEMETRY: "0",
  CODEGRAPH_NO_DOWNLOAD: "1",
  CODEGRAPH_NO_UPDATE_CHECK: "1",
  CODEGRAPH_NO_DAEMON: "1",
};

/** With this set, Node 20 parses certificates for a twentieth of a second before it runs any program, and later ones do not. */
const evenly = ({ NODE_EXTRA_CA_CERTS: _, ...env }: Env): Env => env;

const run = ({ command, args, env, cwd }: Program) => measure(command, args, { env, cwd });

/** Takes samples in turn, so that every side meets the same load, and gives each side's medians. */
async function inTurns(rounds: number, ...sides: ((round: number) => Promise<Figures>)[]): Promise<Figures[]> {
  const samples = sides.map((): Figures[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, side] of sides.entries()) samples[index].push(await side(round));
  }
  return samples.map((all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key as keyof Figures]!))])),
  );
}

function latencies(server: Program, tool: string, field: string, requests: Requests): Promise<Figures> {
  return withMcp(server, async (call, pid) => {
    async function medianOf(texts: string[]): Promise<number> {
      const times: number[] = [];
      for (const text of texts) times.push((await timed(() => call(tool, { [field]: text })))[0]);
      return median(times);
    }
    await medianOf(requests.warmUp);
    await untilIdle(pid);
    return { tasks: await medianOf(requests.tasks), mixed: await medianOf(requests.mixed) };
  });
}

/** Both tools on one checkout. Each has a clone of its own, since the peer writes into it. */
export class Contest {
  readonly repo: string;
  readonly #scratch: string;
  readonly #peer: string;
  readonly #home: string;
  readonly #folders: { ours: string; theirs: string };
  #requests!: Requests;

  constructor(
    readonly checkout: string,
    scratch: string,
    peer: string,
  ) {
    this.repo = basename(checkout);
    this.#scratch = scratch;
    this.#peer = peer;
    this.#home = join(scratch, "home", this.repo);
    this.#folders = { ours: join(scratch, "ours", this.repo), theirs: join(scratch, "theirs", this.repo) };
  }

  async embedded(rounds: number): Promise<{ ours: Figures; theirs: Figures }> {
    for (const folder of Object.values(this.#folders)) await git(this.#scratch, "clone", "-q", this.checkout, folder);
    mkdirSync(join(this.#scratch, "peer-home"), { recursive: true });
    const indexes = await this.#indexes(rounds);
    const names = calledNames(await codereach(installation(this.#home), "export", "calls", "--repo", this.repo));
    this.#requests = requestsFor(this.repo, names);
    const asked = await this.#unambiguous(names);
    const queries = await inTurns(
      QUERIES,
      async (round) => ({ query: (await run(this.#ours(["callers", asked[round % asked.length]]))).wall }),
      async (round) => ({ query: (await run(this.#theirs("callers", asked[round % asked.length]))).wall }),
    );
    const answers = [
      await latencies(this.#ours(["mcp"]), "ask", "request", this.#requests),
      await latencies(this.#theirs("serve", "--mcp"), "codegraph_explore", "query", this.#requests),
    ];
    const all = [indexes, queries, answers, await this.#edits()];
    const [ours, theirs] = [0, 1].map((side) => Object.assign({}, ...all.map((pair) => pair[side])));
    return { ours, theirs };
  }

  /** Each round indexes through the queue into a namespace of its own. */
  async onServers(servers: Env, rounds: number, name: string): Promise<Figures> {
    const envOf = (round: number): Env => {
      const namespace = `${name}-${round}`;
      return installation(join(this.#scratch, namespace), { ...servers, CODEREACH_NAMESPACE: namespace });
    };
    const [index] = await inTurns(rounds, (round) =>
      withWorker(envOf(round), async () => ({ wall: (await run(this.#ours(["index"], envOf(round)))).wall })),
    );
    const env = envOf(rounds - 1);
    const answers = await withWorker(env, () => latencies(this.#ours(["mcp"], env), "ask", "request", this.#requests));
    return { ...index, ...answers };
  }

  #ours(args: string[], env = installation(this.#home)): Program {
    return { command: process.execPath, args: [COMMAND, ...args], env: evenly(env), cwd: this.#folders.ours };
  }

  #theirs(...args: string[]): Program {
    const env = { ...process.env, ...PEER_SETTINGS, HOME: join(this.#scratch, "peer-home") };
    return { command: this.#peer, args, env: evenly(env), cwd: this.#folders.theirs };
  }

  /** For a name that several symbols have, codereach lists those instead of their callers. */
  async #unambiguous(names: string[]): Promise<string[]> {
    const store = this.#openStore();
    const [{ current }] = await store.repositories([this.repo]);
    const reader = store.read([{ repo: this.repo, generation: current!.number, overlay: null }]);
    const symbols = await reader.symbolsNamed(names, Number.MAX_SAFE_INTEGER).finally(() => store.close());
    return names.filter((name) => symbols.filter((symbol) => symbol.name === name).length === 1);
  }

  #openStore() {
    return openSqliteStore(join(this.#home, "index.db"));
  }

  #indexes(rounds: number): Promise<Figures[]> {
    const afresh = (program: Program, data: string) => async (): Promise<Figures> => {
      rmSync(data, { recursive: true, force: true });
      const { cpu, wall, peak } = await run(program);
      return { cpu, wall, peak, disk: bytesIn(data) };
    };
    return inTurns(
      rounds,
      afresh(this.#ours(["index"]), this.#home),
      afresh(this.#theirs("init", "--yes", "."), join(this.#folders.theirs, ".codegraph")),
    );
  }

  /** The first edit, which starts the process that indexes, is one sample like the others. */
  async #edits(): Promise<Figures[]> {
    const store = this.#openStore();
    const spots = await spotsToEdit(store, this.repo, EDITS).finally(() => store.close());
    const figures = await withMcp(this.#ours(["mcp"]), (call, pid) =>
      inTurns(
        EDITS,
        async (round) => {
          const { path, line } = spots[round];
          repeatLine(this.#folders.ours, spots[round]);
          const [edit, answer] = await timed(() => call("ask", { request: `what does ${path}:${line} call` }));
          demand(answer.includes(`${path}:${line + 1}`), `the answer shows the new call at ${path}:${line + 1}`);
          await untilIdle(pid);
          return { edit };
        },
        async (round) => {
          repeatLine(this.#folders.theirs, spots[round]);
          return { edit: (await run(this.#theirs("sync"))).wall };
        },
      ),
    );
    await git(this.#folders.ours, "checkout", "-q", ".");
    return figures;
  }
}
