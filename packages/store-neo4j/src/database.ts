import { CodereachError, hasCode } from "@codereach/model";
import { Connection, type ConnectionOptions, type Parameters } from "./connection.js";
import { prepare, readFormat, schemaFaults } from "./format.js";
import { SHELF } from "./format-1.js";
import { keyOf } from "./text.js";

export interface Neo4jOptions extends ConnectionOptions {
  /** Installations that share a database see nothing of each other under different namespaces. */
  namespace?: string | undefined;
  /** For a process that waits for questions: has the server plan the traversal before somebody needs it. */
  plansAhead?: boolean | undefined;
}

const NAMESPACE = /^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$/;

/** One namespace of one database, made ready on first use. Every statement gets `$namespace` and `$shelf`. */
export class Database {
  readonly namespace: string;
  readonly #connection: Connection;
  readonly #onReady: (() => void) | undefined;
  #ready: Promise<void> | null = null;

  /** `onReady` is called at the first contact with the server, and at the first after each outage. */
  constructor({ namespace = "default", ...options }: Neo4jOptions, onReady?: () => void) {
    if (!NAMESPACE.test(namespace)) {
      throw new CodereachError(
        "BAD_SETTINGS",
        `CODEREACH_NAMESPACE cannot be ${JSON.stringify(namespace)}. Use up to 64 letters, digits and _ . -, starting with a letter or digit.`,
      );
    }
    this.namespace = namespace;
    this.#connection = new Connection(options);
    this.#onReady = onReady;
  }

  /** A name that is unique in the whole database. That of a repository names its graph. */
  qualify(name: string): string {
    return keyOf(`${this.namespace}/${name}`);
  }

  /** The key of a content, an overlay or a space of records. */
  shelve(name: string): string {
    return SHELF + this.qualify(name);
  }

  read<Row extends unknown[]>(cypher: string, parameters?: Parameters): Promise<Row[]> {
    return this.#whenReady(() => this.#connection.read<Row>(cypher, this.#withNamespace(parameters)));
  }

  write<Row extends unknown[]>(cypher: string, parameters?: Parameters): Promise<Row[]> {
    return this.#whenReady(() => this.#connection.write<Row>(cypher, this.#withNamespace(parameters)));
  }

  /** Creates indexes, also beside another process that is creating the same. */
  define(statements: readonly string[]): Promise<void> {
    return this.#whenReady(() => this.#connection.define(statements));
  }

  /** Notices that the database has been emptied, or migrated by a newer codereach, since it was made ready. */
  async checkFormat(): Promise<void> {
    if ((await this.#whenReady(() => readFormat(this.#connection, this.namespace))) !== null) return;
    this.#ready = null;
    await this.#whenReady(async () => {});
  }

  faults(): Promise<string[]> {
    return this.#whenReady(() => schemaFaults(this.#connection));
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  #withNamespace(parameters?: Parameters): Parameters {
    return { ...parameters, namespace: this.namespace, shelf: SHELF + this.namespace };
  }

  async #whenReady<T>(work: () => Promise<T>): Promise<T> {
    this.#ready ??= prepare(this.#connection, this.namespace).then(this.#onReady, (error) => {
      this.#ready = null;
      throw error;
    });
    await this.#ready;
    try {
      return await work();
    } catch (error) {
      // The server that comes back may hold other data.
      if (hasCode(error, "UNAVAILABLE", "STORE_FORMAT")) this.#ready = null;
      throw error;
    }
  }
}
