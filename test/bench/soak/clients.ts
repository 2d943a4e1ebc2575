import { messageOf } from "@codereach/model";
import { ASK, QUERIES } from "../scale/queries.js";
import { timed } from "../support/figures.js";
import { query, type Service } from "../support/service.js";
import { inWords } from "../support/targets.js";

export interface Target {
  id: string;
  name: string;
  path: string;
}

const text = (field: string, argument: string): string =>
  `query ($target: String!, $repo: String) { answer: ${field}(${argument}: $target, repo: $repo) { caveats { code } text } }`;

/** Each kind of query, with its share of twenty. */
const MIX: [kind: string, share: number, query: string, argument: (target: Target) => string][] = [
  ["symbol", 5, QUERIES.symbol, ({ id }) => id],
  ["callers", 4, QUERIES.callers, ({ id }) => id],
  ["impact", 3, QUERIES.impact, ({ id }) => id],
  ["read", 3, text("read", "path"), ({ path }) => path],
  ["grep", 2, text("grep", "pattern"), ({ name }) => name],
  ["ask, of the graph", 2, ASK, ({ name }) => `who calls \`${name}\``],
  ["ask, in words", 1, ASK, ({ name }) => `how does ${inWords(name)} deal with errors`],
];

export const KINDS = MIX.map(([kind]) => kind);

export interface Request {
  kind: string;
  /** When it ended, on the clock of `performance.now`. */
  at: number;
  milliseconds: number;
  error: string | null;
}

/** So that the run starts with modules loaded, statements planned and every client connected. */
export async function warmUp(gateway: Service, repo: string, target: Target, clients: number): Promise<void> {
  for (const [, , operation, argument] of MIX) await query(gateway, operation, { target: argument(target), repo });
  await Promise.all(Array.from({ length: clients }, () => query(gateway, "{ __typename }")));
}

/** Each client sends its next request as soon as it has an answer, until the signal. */
export async function runClients(
  gateway: Service,
  repo: string,
  targets: Target[],
  clients: number,
  signal: AbortSignal,
) {
  const turns = MIX.flatMap((entry) => Array.from({ length: entry[1] }, () => entry));
  const requests: Request[] = [];
  let sent = 0;
  async function send(number: number): Promise<void> {
    const [kind, , operation, argument] = turns[number % turns.length];
    // Each round of the mix starts one target further on, so that every kind meets every target.
    const target = argument(targets[(number + Math.floor(number / turns.length)) % targets.length]);
    const [milliseconds, error] = await timed(() =>
      query(gateway, operation, { target, repo }).then(
        ({ answer }) => (answer.caveats.find(isFailure) ?? { code: null }).code,
        messageOf,
      ),
    );
    requests.push({ kind, at: performance.now(), milliseconds, error });
  }
  await Promise.all(
    Array.from({ length: clients }, async () => {
      while (!signal.aborted) await send(sent++);
    }),
  );
  return requests;
}

/**
 * An answer with one of these caveats is a success to GraphQL, and none to whoever asked. UPDATE_FAILED is not among
 * them: it rightly names the repositories of a silent host, and a failed update of the subject ends the run.
 */
const isFailure = ({ code }: { code: string }): boolean =>
  ["UNKNOWN_SYMBOL", "SOURCE_UNREACHABLE", "NOT_INDEXED"].includes(code);
