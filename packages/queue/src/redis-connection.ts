import { once } from "node:events";
import { CodereachError, messageOf } from "@codereach/model";
import { Redis, type RedisOptions } from "ioredis";

export interface RedisPlace {
  url: string;
  /** What every key of this installation starts with. */
  prefix: string;
}

const CONNECT_WAIT_MS = 2000;
const COMMAND_TIMEOUT_MS = 4000;

export const RECONNECTING: RedisOptions = {
  connectTimeout: COMMAND_TIMEOUT_MS,
  retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
};

/** A connection for requests: while Redis is down each call fails within seconds, and works again once it is back. */
export class RedisConnection {
  readonly client: Redis;
  readonly #address: string;
  #lastFault = "no answer";

  constructor(url: string) {
    this.#address = new URL(url).host;
    this.client = new Redis(url, { ...RECONNECTING, enableOfflineQueue: false, maxRetriesPerRequest: 0 });
    this.client.on("error", (error: NodeJS.ErrnoException) => {
      this.#lastFault = error.message || (error.code ?? "no answer");
    });
  }

  async use<T>(work: (client: Redis) => Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    try {
      if (this.client.status !== "ready") {
        await once(this.client, "ready", { signal: AbortSignal.timeout(CONNECT_WAIT_MS) }).catch(() => {
          throw new Error(this.#lastFault);
        });
      }
      const late = new Promise<never>((_, reject) => {
        timer = setTimeout(reject, COMMAND_TIMEOUT_MS, new Error("no answer"));
      });
      return await Promise.race([work(this.client), late]);
    } catch (error) {
      throw error instanceof CodereachError ? error : this.#explain(error);
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.client.disconnect();
  }

  #explain(cause: unknown): CodereachError {
    const said = messageOf(cause);
    if (/WRONGPASS|NOAUTH|NOPERM/.test(said)) {
      const message = `Redis at ${this.#address} refused the credentials. Correct them in CODEREACH_REDIS_URL.`;
      return new CodereachError("BAD_SETTINGS", message, { cause });
    }
    const message = `Redis at ${this.#address} is not available (${said}). Check that it runs and that CODEREACH_REDIS_URL is right, then try again.`;
    return new CodereachError("UNAVAILABLE", message, { cause });
  }
}
