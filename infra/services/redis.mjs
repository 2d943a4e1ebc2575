// A throw-away Redis, set up as the queue needs it: nothing is evicted, and every write survives a restart.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cached, cachePath, messageOf, run } from "./cache.mjs";
import { librariesIn, unpackDebian } from "./debian.mjs";
import { LOOPBACK, startServer } from "./server.mjs";

/** The oldest release that BullMQ recommends. */
const MIN_VERSION = 6.2;

/** @typedef {{ program: string, env?: Record<string, string> }} Redis */

/** @param {Redis} redis */
async function checked(redis) {
  const banner = await run(redis.program, ["--version"], { env: { ...process.env, ...redis.env } });
  const version = Number(/v=(\d+\.\d)/.exec(banner)?.[1]);
  if (version >= MIN_VERSION) return redis;
  throw new Error(`${redis.program} is older than ${MIN_VERSION}`);
}

const fromPath = () => checked({ program: "redis-server" });

async function fromConda() {
  /** @param {string} folder */
  const redisIn = (folder) => ({ program: join(folder, "env/bin/redis-server") });
  const folder = await cached("redis-conda", async (draft) => {
    await run("micromamba", ["--version"]);
    console.error("Fetching Redis from conda-forge (once).");
    const root = join(draft, "packages");
    const place = ["--root-prefix", root, "--prefix", join(draft, "env"), "--always-copy"];
    await run("micromamba", [
      "create",
      "-y",
      "-q",
      ...place,
      "--override-channels",
      "-c",
      "conda-forge",
      "redis-server",
    ]);
    rmSync(root, { recursive: true, force: true });
    await checked(redisIn(draft));
  });
  return redisIn(folder);
}

async function fromDebian() {
  /** @param {string} folder */
  const redisIn = (folder) => ({
    program: join(folder, "usr/bin/redis-server"),
    env: { LD_LIBRARY_PATH: librariesIn(folder).join(delimiter) },
  });
  const folder = await cached("redis-debian", async (draft) => {
    await unpackDebian("Redis", ["redis-server", "redis-tools"], draft);
    await checked(redisIn(draft));
  });
  return redisIn(folder);
}

/** @returns {Promise<Redis>} */
async function findRedis() {
  const downloads = existsSync(cachePath("redis-debian")) ? [fromDebian] : [fromConda, fromDebian];
  const causes = [];
  for (const source of [fromPath, ...downloads]) {
    try {
      return await source();
    } catch (error) {
      causes.push(`- ${messageOf(error)}`);
    }
  }
  const advice = `Install Redis ${MIN_VERSION} or newer (Debian: redis-server; Homebrew: redis), or micromamba.`;
  throw new Error(`Redis could not be found or fetched. ${advice}\n${causes.join("\n")}`);
}

/** @param {"standalone" | "cluster" | "sentinel"} mode */
export async function startRedis(mode = "standalone") {
  const redis = await findRedis();
  return startServer("Redis", ({ folder, port, password }) => {
    const file = join(folder, "redis.conf");
    const lines = [
      `bind ${LOOPBACK}`,
      `port ${port}`,
      `requirepass ${password}`,
      ...(mode === "cluster" ? ["cluster-enabled yes"] : []),
      "maxmemory-policy noeviction",
      "appendonly yes",
      // Each write reaches the system before its reply, which is enough to outlive the process.
      "appendfsync no",
      'save ""',
    ];
    writeFileSync(file, `${lines.join("\n")}\n`);
    return {
      ...redis,
      args: mode === "sentinel" ? [file, "--sentinel"] : [file],
      ready: /ready to accept connections|Sentinel ID is/i,
      settings: { CODEREACH_REDIS_URL: `redis://:${password}@${LOOPBACK}:${port}` },
    };
  });
}
