import { type Caveat, CodereachError, counted } from "@codereach/model";
import { checkBudget } from "@codereach/retrieval";
import { withBestSource } from "./best-source.js";
import { onlyCaveats } from "./budgeted-lists.js";
import { answerEach, questionsIn } from "./clauses.js";
import { INTENT_OF_ROUTE, type Intent, ROUTES_OF_INTENT, type Route } from "./intents.js";
import { askModel, type IntentModel } from "./model.js";
import { headOf, type Reading, readingsOf } from "./request.js";
import { type Asking, isMiss, type Served } from "./route-context.js";
import { ROUTES } from "./routes/index.js";
import { bundleAsAsked } from "./routes/source.js";
import { NO_SUBJECT } from "./subjects.js";

const MAX_REQUEST = 200_000;
/** Bounds the probes of one request. */
const MAX_READINGS = 6;

export type Tier = "RULE" | "PROBE" | "MODEL" | "FALLBACK" | "CALLER";

export interface Answer extends Served {
  intent: Intent;
  decidedBy: Tier;
  /** The rule that read the request; null when none did. */
  rule: string | null;
  route: Route;
  repeatable?: string;
}

type Attempt = Omit<Answer, "decidedBy"> & { isFirst: boolean };

/** These answers are about no words of the request, or are the best source for it already. */
const NEEDS_NO_SOURCE: readonly Intent[] = ["SEMANTIC", "STATEFUL", "MUTATE"];

/** Tries each reading's routes in turn. What the misses looked for in vain is said in the answer that follows. */
async function attempt(asking: Asking, readings: readonly Reading[], missed: Caveat[]): Promise<Attempt | undefined> {
  const tried = new Set<string>();
  for (const reading of readings) {
    for (const route of reading.routes) {
      const key = `${route} ${reading.subject}`;
      if (tried.has(key)) continue;
      const decision = { intent: INTENT_OF_ROUTE[route], rule: reading.rule || null, route, isFirst: tried.size === 0 };
      tried.add(key);
      // Once a place is found, that its path is no symbol is not worth saying.
      const said = route === "bundle" || route === "grep" ? missed.slice(0, 2) : [];
      const serve = (budget: number) =>
        ROUTES[route]({ ...asking, budget, caveats: [...asking.caveats, ...said] }, reading);
      const outcome = await serve(asking.budget);
      if (!isMiss(outcome)) {
        if (NEEDS_NO_SOURCE.includes(decision.intent)) return { ...outcome, ...decision };
        const shorter = (budget: number) => serve(budget).then((it) => (isMiss(it) ? outcome : it));
        return { ...(await withBestSource(asking, reading, outcome, shorter)), ...decision };
      }
      if (outcome.missed.some(({ code }) => code === NO_SUBJECT.code)) {
        return { ...(await onlyCaveats(asking, outcome.missed)), ...decision };
      }
      missed.push(...outcome.missed.filter(({ code }) => !missed.some((earlier) => earlier.code === code)));
    }
  }
  return undefined;
}

/** The readings that serve one intent: those of the rules, which know the subject, and then that intent's own. */
function readingsAs(intent: Intent, request: string, readings: readonly Reading[]): Reading[] {
  const head = headOf(request);
  return [
    ...readings.map((reading) => ({
      ...reading,
      routes: reading.routes.filter((route) => INTENT_OF_ROUTE[route] === intent),
    })),
    { rule: "", routes: ROUTES_OF_INTENT[intent], head, subject: head, other: "" },
  ];
}

function checkRequest(request: string): void {
  if (request.trim() === "") throw new CodereachError("BAD_INPUT", 'The request is empty. Ask, say, "who calls main".');
  if (request.length <= MAX_REQUEST) return;
  const message = `The request has more than ${counted(MAX_REQUEST, "character")}. Put long output through \`condense\` first.`;
  throw new CodereachError("LIMIT_EXCEEDED", message);
}

export interface AskOptions {
  intent?: Intent;
  model?: IntentModel;
}

/** Serves a request by the cheapest retrieval that answers it: by rule, then by probe, and only then by a model. */
export async function ask(asking: Asking, options: AskOptions = {}): Promise<Answer> {
  checkBudget(asking.budget);
  checkRequest(asking.request);
  const answer = await settleAll(asking, options);
  if (answer.intent !== "STATEFUL") return { ...answer, repeatable: asking.request };
  const request = asking.session?.lastRequest;
  if (answer.route !== "again" || request === undefined) return answer;
  const repeated = await settleAll({ ...asking, request, held: undefined }, { model: options.model });
  return { ...repeated, intent: answer.intent, decidedBy: answer.decidedBy, rule: answer.rule };
}

/** The routes that need only texts and declarations. */
const SOURCE_ROUTES: readonly Route[] = ["definition", "file", "glob", "grep", "outline"];

/** A request's first reading with its first route alone, if that is one for which nothing must be linked. */
export function sourceReadingOf(request: string): Reading | undefined {
  if (request.length > MAX_REQUEST || questionsIn(request)) return undefined;
  const [first] = readingsOf(request);
  const route = first?.routes[0];
  return first && route && SOURCE_ROUTES.includes(route) ? { ...first, routes: [route] } : undefined;
}

/** Serves such a reading as `ask` would. After a miss it gives nothing, since the next route may need the graph. */
export async function askOfSource(asking: Asking, reading: Reading): Promise<Answer | undefined> {
  checkBudget(asking.budget);
  const served = await attempt(asking, [reading], []);
  return served && { ...served, decidedBy: "RULE", repeatable: asking.request };
}

function settleAll(asking: Asking, options: AskOptions): Promise<Answer> {
  const questions = options.intent ? undefined : questionsIn(asking.request);
  return questions ? answerEach(asking, questions, (one) => settle(one, options)) : settle(asking, options);
}

async function settle(asking: Asking, options: AskOptions): Promise<Answer> {
  const { request } = asking;
  const readings = [...readingsOf(request)];
  const missed: Caveat[] = [];

  if (options.intent) {
    const { intent } = options;
    const forced = await attempt(asking, readingsAs(intent, request, readings), missed);
    if (forced) return { ...forced, decidedBy: "CALLER" };
    const nothing = { code: "NO_MATCH", message: `Nothing was found as ${intent}. Ask again without an intent.` };
    const [route = "bundle"] = ROUTES_OF_INTENT[intent];
    return { ...(await onlyCaveats(asking, [...missed, nothing])), intent, decidedBy: "CALLER", rule: null, route };
  }

  const ruled = await attempt(asking, readings.slice(0, MAX_READINGS), missed);
  if (ruled) return { ...ruled, decidedBy: ruled.isFirst ? "RULE" : "PROBE" };

  const opinion = options.model && (await askModel(options.model, headOf(request)));
  if (typeof opinion === "string") {
    const advised = await attempt(asking, readingsAs(opinion, request, []), missed);
    if (advised) return { ...advised, decidedBy: "MODEL" };
  } else if (opinion) missed.unshift(opinion);
  const bundle = await bundleAsAsked({ ...asking, caveats: [...asking.caveats, ...missed] });
  return { ...bundle, intent: "SEMANTIC", decidedBy: "FALLBACK", rule: null, route: "bundle" };
}
