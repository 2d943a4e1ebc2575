import { setTimeout as sleep } from "node:timers/promises";
import { CodereachError, endsWithin, hasCode } from "@codereach/model";
import neo4j, { type Driver, type Session } from "neo4j-driver";
import {
  explain,
  isConflict,
  isDisconnection,
  isSchemaConflict,
  neverConnected,
  type Target,
  timedOut,
  unavailable,
} from "./failures.js";

export interface ConnectionOptions {
  /** `bolt://` or `neo4j://`, with `+s` or `+ssc` for TLS. */
  url: string;
  user: string;
  password: string;
  /** By default the user's home database. */
  database?: string | undefined;
  /** For one query that reads. */
  timeoutMs?: number | undefined;
}

export type Parameters = Record<string, unknown>;

const DEFAULT_TIMEOUT_MS = 30_000;
/** A write may wait for a repository's lock, and nobody waits for it at a prompt. */
const WRITE_TIMEOUT_MS = 120_000;
/** After this much silence, a second connection asks whether the server is busy or gone. */
const SILENCE_MS = 1500;
/** A server is taken for gone when it has answered nobody for this share of the time that a query may take. */
const GONE_SHARE = 2 / 3;
const SHORTEST_GONE_MS = 3000;
/** The server ends a query that runs too long; this is how long we wait to hear of that. */
const GRACE_MS = 10_000;
const ATTEMPTS = 10;

function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  if (parsed?.host && /^(bolt|neo4j)(\+s|\+ssc)?:$/.test(parsed.protocol)) return parsed.host;
  throw new CodereachError("BAD_SETTINGS", "CODEREACH_NEO4J_URL must look like bolt://HOST:7687 or neo4j+s://HOST.");
}

/**
 * Hints fix every plan, and planning a statement costs more than running it. Neo4j would plan again as its statistics
 * change, and for each combination of the parameters' types and sizes; so they travel in one map, `$p`.
 */
export const plannedOnce = (cypher: string): string => `CYPHER replan=skip ${cypher.replace(/\$(?=\w)/g, "$$p.")}`;

/** The driver records a stack trace for every statement in case it fails, which is a fifth of what a small one costs. */
function withoutTrace<T>(start: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return start();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/**
 * Runs statements, with Neo4j's failures turned into ours. Each statement is a transaction of its own, sent whole, so a
 * client that is paused or killed never holds a lock.
 */
export class Connection {
  readonly target: Target;
  readonly #database: string | undefined;
  readonly #timeoutMs: number;
  readonly #driver: Driver;
  readonly #open: () => Driver;
  /** The first run of each statement that reads. */
  readonly #firstRuns = new Map<string, Promise<unknown>>();
  #prober: Driver | null = null;
  /** Counts the replies to statements and probes, each of which shows that the server runs. */
  #replies = 0;

  constructor({ url, user, password, database, timeoutMs = DEFAULT_TIMEOUT_MS }: ConnectionOptions) {
    this.target = { address: addressOf(url), user };
    this.#database = database;
    this.#timeoutMs = timeoutMs;
    const { protocol, search } = new URL(url);
    this.#open = () =>
      neo4j.driver(`${protocol}//${this.target.address}${search}`, neo4j.auth.basic(user, password), {
        userAgent: "codereach",
        telemetryDisabled: true,
        disableLosslessIntegers: true,
        fetchSize: -1,
        connectionTimeout: 15_000,
        // A connection that lay idle may have been dropped on the way without a word.
        connectionLivenessCheckTimeout: 60_000,
      });
    this.#driver = this.#open();
  }

  /** Rows are arrays, in the order of the returned columns. */
  read<Row extends unknown[]>(cypher: string, parameters: Parameters = {}): Promise<Row[]> {
    // A pooled connection may have outlived its server, which a second try finds out.
    const mayRepeat = (error: unknown, attempt: number): boolean =>
      isConflict(error) || (attempt === 1 && isDisconnection(error));
    return this.#afterFirst(cypher, () => this.#statement<Row>(cypher, parameters, this.#timeoutMs, mayRepeat));
  }

  /** Never repeated after a lost connection, since it may have been committed. */
  write<Row extends unknown[]>(cypher: string, parameters: Parameters = {}): Promise<Row[]> {
    const mayRepeat = (error: unknown, attempt: number): boolean =>
      isConflict(error) || (attempt === 1 && neverConnected(error));
    return this.#statement(cypher, parameters, Math.max(this.#timeoutMs, WRITE_TIMEOUT_MS), mayRepeat);
  }

  /** Runs statements that create indexes and constraints if they do not exist, in one transaction. */
  async define(statements: readonly string[]): Promise<void> {
    const work = async (session: Session): Promise<void> => {
      const transaction = await session.beginTransaction({ timeout: WRITE_TIMEOUT_MS });
      for (const statement of statements) await transaction.run(statement);
      await transaction.commit();
    };
    await this.#attempt(work, WRITE_TIMEOUT_MS, (error) => isConflict(error) || isSchemaConflict(error));
  }

  async close(): Promise<void> {
    await endsWithin(Promise.all([this.#driver.close(), this.#prober?.close()]), SILENCE_MS);
  }

  /** Neo4j plans a new statement once for each client that sends it meanwhile, which under load stalls them all. */
  async #afterFirst<T>(cypher: string, run: () => Promise<T>): Promise<T> {
    const first = this.#firstRuns.get(cypher);
    if (first) await first;
    const running = run();
    const outcome = running.then(
      () => {},
      (error: unknown) => {
        if (!hasCode(error, "UNAVAILABLE")) return;
        // Those who wait share the news, and a server that comes back has lost its plans.
        this.#firstRuns.clear();
        throw error;
      },
    );
    outcome.catch(() => {});
    if (!first) this.#firstRuns.set(cypher, outcome);
    return running;
  }

  #statement<Row extends unknown[]>(
    cypher: string,
    parameters: Parameters,
    timeout: number,
    mayRepeat: (error: unknown, attempt: number) => boolean,
  ): Promise<Row[]> {
    const planned = plannedOnce(cypher);
    const work = async (session: Session): Promise<Row[]> => {
      const { records } = await withoutTrace(() => session.run(planned, { p: parameters }, { timeout }));
      return records.map((record) => record.keys.map((_, column) => record.get(column)) as Row);
    };
    return this.#attempt(work, timeout, mayRepeat);
  }

  async #attempt<T>(
    work: (session: Session) => Promise<T>,
    timeoutMs: number,
    mayRepeat: (error: unknown, attempt: number) => boolean,
  ): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      // Reads keep the default access mode too: in a cluster, only the leader is sure to have the pinned generation.
      const session = this.#driver.session(this.#database ? { database: this.#database } : {});
      try {
        const running = work(session).finally(() => session.close());
        const result = await this.#watch(running, timeoutMs);
        this.#replies++;
        return result;
      } catch (error) {
        if (attempt === ATTEMPTS || !mayRepeat(error, attempt)) throw explain(error, this.target, timeoutMs);
        await sleep(Math.random() * 25 * attempt);
      }
    }
  }

  /** Waits for a slow server, but not for one that is frozen or out of reach. */
  async #watch<T>(work: Promise<T>, timeoutMs: number): Promise<T> {
    const goneMs = Math.max(this.#timeoutMs * GONE_SHARE, SHORTEST_GONE_MS);
    let [heard, silent] = [this.#replies, 0];
    for (let waited = 0; !(await endsWithin(work, SILENCE_MS)); waited += SILENCE_MS) {
      if (waited > timeoutMs + GRACE_MS) throw timedOut(this.target, timeoutMs);
      silent = heard === this.#replies ? silent + SILENCE_MS : 0;
      heard = this.#replies;
      if (silent > goneMs) throw unavailable(this.target);
      if (silent > 0 && !this.#prober) void this.#probe();
    }
    return work;
  }

  /** Always on a new connection: the driver vouches for a pooled one without asking the server. */
  async #probe(): Promise<void> {
    const prober = this.#open();
    this.#prober = prober;
    if (await prober.getServerInfo().catch(() => null)) this.#replies++;
    this.#prober = null;
    prober.close().catch(() => {});
  }
}
