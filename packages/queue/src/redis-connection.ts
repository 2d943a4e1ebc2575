import { once } from "node:events";
import { isIP } from "node:net";
import { CodereachError, endsWithin, hasCode, messageOf } from "@codereach/model";
import { Redis, type RedisOptions } from "ioredis";

export interface RedisPlace {
  url: string;
  /** What every key of this installation starts with. */
  prefix: string;
}

/** Long enough for a machine that is overloaded. A server that is down refuses the connection at once. */
const PATIENCE_MS = 10_000;

/** BullMQ's check of the version needs INFO, which a restricted user may lack. `doctor` reports the version. */
export const RESTRICTED = { skipVersionCheck: true };

/** `afterFailover` says what becomes of the command that finds the old primary turned into a replica. */
export function optionsOf(url: string, afterFailover: "fail" | "resend"): RedisOptions {
  const { protocol, hostname } = new URL(url);
  const hasName = !isIP(hostname.replace(/^\[|\]$/g, ""));
  return {
    connectTimeout: PATIENCE_MS,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
    // A new connection looks the name up again, and finds the new primary.
    reconnectOnError: ({ message }) => message.includes("READONLY") && (afterFailover === "resend" ? 2 : 1),
    // Managed services route by the server name of TLS, which ioredis does not send by itself.
    ...(protocol === "rediss:" && hasName && { tls: { servername: hostname } }),
  };
}

const UNSUPPORTED: Record<string, string> = {
  cluster: "is a node of a Redis Cluster, which codereach does not support. Use a Redis with cluster mode turned off.",
  sentinel:
    "is a Sentinel, which codereach does not support. Set CODEREACH_REDIS_URL to an address that follows the primary.",
};

/** A connection for requests: while Redis is down each call fails within seconds, and works again once it is back. */
export class RedisConnection {
  readonly client: Redis;
  readonly #address: string;
  #lastFault = "no answer";
  /** Why the server of the current connection cannot be used, if it cannot. */
  #refusal: Promise<CodereachError | null> = Promise.resolve(null);

  constructor(url: string) {
    this.#address = new URL(url).host;
    this.client = new Redis(url, { ...optionsOf(url, "fail"), enableOfflineQueue: false, maxRetriesPerRequest: 0 });
    // Each call that waits for the connection adds a listener.
    this.client.setMaxListeners(10_000);
    this.client.on("error", (error: NodeJS.ErrnoException) => {
      this.#lastFault = error.message || (error.code ?? "no answer");
    });
    this.client.on("ready", () => {
      this.#refusal = this.#askMode();
    });
  }

  async use<T>(work: (client: Redis) => Promise<T>): Promise<T> {
    const waiting = new AbortController();
    const running = this.#whenUsable(waiting.signal).then(() => work(this.client));
    try {
      if (await endsWithin(running, PATIENCE_MS)) return await running;
      waiting.abort();
      throw new Error("no answer");
    } catch (error) {
      throw error instanceof CodereachError ? error : this.#explain(error);
    }
  }

  /** Fails for a kind of server that can never work, and not for one that is down. */
  async refuseUnsupported(): Promise<void> {
    await this.use(async () => {}).catch(async (error: unknown) => {
      if (hasCode(error, "BAD_SETTINGS") && error === (await this.#refusal)) throw error;
    });
  }

  close(): void {
    this.client.disconnect();
  }

  async #whenUsable(signal: AbortSignal): Promise<void> {
    if (this.client.status !== "ready") {
      await once(this.client, "ready", { signal }).catch(() => {
        throw new Error(this.#lastFault);
      });
    }
    const refusal = await this.#refusal;
    if (refusal) throw refusal;
    signal.throwIfAborted();
  }

  /** No rule of access can deny HELLO. A proxy may not know it, and a cluster behind one shows in its errors. */
  async #askMode(): Promise<CodereachError | null> {
    const reply: unknown[] = await this.client.hello().catch(() => []);
    const reason = UNSUPPORTED[String(reply[reply.indexOf("mode") + 1])];
    return reason ? this.#badSettings(reason) : null;
  }

  #badSettings(reason: string | undefined, cause?: unknown): CodereachError {
    return new CodereachError("BAD_SETTINGS", `Redis at ${this.#address} ${reason}`, { cause });
  }

  #explain(cause: unknown): CodereachError {
    const said = messageOf(cause);
    if (/WRONGPASS|NOAUTH/.test(said)) {
      return this.#badSettings("refused the credentials. Correct them in CODEREACH_REDIS_URL.", cause);
    }
    if (/NOPERM|user executing the script can't|ACL failure/.test(said)) {
      const remedy = "Give the user the rules ~codereach:* +@all -@dangerous +info.";
      return this.#badSettings(`denies something that codereach needs (${said}). ${remedy}`, cause);
    }
    if (/^(?:CROSSSLOT|MOVED|CLUSTERDOWN) /.test(said)) return this.#badSettings(UNSUPPORTED.cluster, cause);
    const message = `Redis at ${this.#address} is not available (${said}). Check that it runs and that CODEREACH_REDIS_URL is right, then try again.`;
    return new CodereachError("UNAVAILABLE", message, { cause });
  }
}
