import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { git } from "../support/command.js";
import { query, type Service } from "../support/service.js";
import { indexThrough } from "./updates.js";

/** Repositories on the silent host: more than a lane has places. */
const FAR = ["far-1", "far-2", "far-3", "far-4"];
const OWN = "hostile";
/** The hostile client then leaves and sends its next request, so that a run holds every kind. */
const PATIENCE_MS = 10_000;

const members = (inner: string): string =>
  `{ symbol(target: "Big", repo: "${OWN}") { target { members(first: 100) { nodes { parent { members(first: 100) { nodes { ${inner} } } } } } } } }`;
const grep = (path: string): string =>
  `grep(pattern: "[a-m].{80}[n-z].{80}[0-9]{6}", regex: true, repo: "${OWN}", paths: ["${path}"]) { tokens }`;

/** Each is within the default limits of depth, aliases and cost. */
const COSTLIEST: Record<string, string> = {
  "nested source": members("parent { source { text } }"),
  "a million objects": members("parent { members(first: 100) { nodes { name } } }"),
  "a slow pattern on many lines": `{ ${Array.from({ length: 50 }, (_, n) => `g${n}: ${grep("lines.md")}`).join(" ")} }`,
  "a slow pattern on one line": `{ ${grep("line.md")} }`,
};

function prose(words: number): string[] {
  let seed = 1;
  function letter(): string {
    seed = (seed * 48271) % 2147483647;
    return String.fromCharCode(97 + (seed % 26));
  }
  return Array.from({ length: words }, () => Array.from({ length: 6 }, letter).join(""));
}

async function writeRepository(folder: string): Promise<void> {
  const method = (_: unknown, n: number): string => `    def m${n}(self):\n${"        self.total += 1\n".repeat(25)}`;
  const words = prose(100_000);
  mkdirSync(folder);
  writeFileSync(join(folder, "big.py"), `class Big:\n${Array.from({ length: 100 }, method).join("")}`);
  writeFileSync(join(folder, "lines.md"), words.map((word, n) => word + (n % 70 === 69 ? "\n" : " ")).join(""));
  writeFileSync(join(folder, "line.md"), words.join(" "));
  await git(folder, "init", "-q", "--initial-branch=main");
  await git(folder, "add", "-A");
  await git(folder, "commit", "-qm", "Add what is costly to ask about");
}

/** Serves a repository over git:// on loopback until it falls silent, and from then on only accepts connections. */
async function startHost(repository: string) {
  const sockets = new Set<Socket>();
  let silent = false;
  const server = createServer((socket) => {
    sockets.add(socket.on("error", () => {}));
    if (silent) return;
    const args = ["daemon", "--inetd", "--export-all", "--log-destination=none", repository];
    const daemon = spawn("git", args, { stdio: ["pipe", "pipe", "ignore"] });
    socket.pipe(daemon.stdin.on("error", () => {}));
    daemon.stdout.pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    fallSilent() {
      silent = true;
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** One client that sends the costliest requests that are allowed, and one git host that says nothing. */
export async function prepareHostility(folder: string) {
  await writeRepository(folder);
  const host = await startHost(folder);

  async function index(gateway: Service): Promise<void> {
    await indexThrough(gateway, { name: OWN, source: pathToFileURL(folder).href });
    for (const name of FAR) await indexThrough(gateway, { name, source: `git://${host.address}${folder}` });
  }

  /** Runs until the signal. Returns how each of the hostile client's requests ended. */
  async function run(gateway: Service, signal: AbortSignal): Promise<string[]> {
    host.fallSilent();
    const outcomeOf = (text: string, patience = signal): Promise<string> =>
      query(gateway, text, undefined, patience).then(
        () => "answered",
        (error) => (patience.aborted ? "left by its client" : error.message),
      );
    const askFar = async (repo: string): Promise<void> => {
      while (!signal.aborted) {
        await outcomeOf(`mutation { indexRepository(name: "${repo}") { id } }`);
        await outcomeOf(`{ symbol(target: "Big", repo: "${repo}", rev: "main") { target { id } } }`);
      }
    };
    const outcomes: string[] = [];
    const askCostly = async (): Promise<void> => {
      while (!signal.aborted) {
        for (const [kind, text] of Object.entries(COSTLIEST)) {
          if (signal.aborted) return;
          outcomes.push(`${kind}: ${await outcomeOf(text, AbortSignal.timeout(PATIENCE_MS))}`);
        }
      }
    };
    await Promise.all([askCostly(), ...FAR.map(askFar)]);
    return outcomes;
  }

  return { host: host.address, index, run, close: host.close };
}

export type Hostility = Awaited<ReturnType<typeof prepareHostility>>;
