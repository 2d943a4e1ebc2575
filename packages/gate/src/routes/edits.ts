import { findDependents } from "@codereach/analysis";
import { type PlanRequest, planChange } from "@codereach/analysis/plan/index";
import { counted, enclosingSymbol, hasCode, listSome, numbered, type SymbolRow } from "@codereach/model";
import { planText } from "@codereach/reports/plan/text";
import { clipped, countTokens, MIN_BUDGET } from "@codereach/retrieval";
import { type Asking, isMiss, type Serve, type Served } from "../asking.js";
import { fitList } from "../fitting.js";
import { NO_SUBJECT, type Subject, symbolIn } from "../subjects.js";
import { parsePhrase } from "../terms.js";
import { testsReaching } from "./graph.js";
import { bundleOf } from "./source.js";

const UNCHANGED = "Nothing has been changed. This is the code to edit.";
/** Kept back from an open plan's source, for its users and tests. */
const CONSEQUENCE_TOKENS = 200;

/** The exact plan that a request asks for, where it asks for one. */
function planRequestOf(
  head: string,
  to: string | undefined,
  { symbols: [symbol], spare }: Subject,
): PlanRequest | undefined {
  if (!symbol || symbol.kind === "FILE") return undefined;
  const isCallable = symbol.overloads.length > 0;
  if (isCallable && /\b(?:param(?:eter)?s?|arg(?:ument)?s?|signature|return type|async)\b/i.test(head)) {
    return { action: "SIGNATURE" };
  }
  if (spare > 0) return undefined;
  if (/^rename\b/i.test(head) && to)
    return { action: "RENAME", to: /[\p{L}\p{N}_$#]+(?![\p{L}\p{N}_$.]*\.\p{L})/u.exec(to)?.[0] };
  if (/^(?:remove|delete|drop|get rid of)\b/i.test(head)) return { action: "DELETE" };
  return to && !isCallable && ["VARIABLE", "FIELD"].includes(symbol.kind) ? { action: "VALUE", to } : undefined;
}

async function exactPlan(asking: Asking, { symbols, caveats }: Subject, request: PlanRequest): Promise<Served> {
  const [target, ...others] = symbols as [SymbolRow, ...SymbolRow[]];
  const plan = await planChange(asking.scope.graph.within([target.repo, ...asking.scope.reach.repos]), target, request);
  const namesakes = `This plan is for ${target.id}. The name also fits ${listSome(others.map(({ id }) => id))}.`;
  const all = [
    ...(others.length > 0 ? [{ code: "AMBIGUOUS_SYMBOL", message: namesakes }] : []),
    ...(plan.patches.length > 0
      ? [{ code: "PATCH_AVAILABLE", message: "`plan` returns these edits as a patch for `git apply`." }]
      : []),
    ...caveats,
    ...plan.caveats,
  ];
  const total = Math.max(plan.sites.length, plan.tests.length, plan.mentions.length, 1);
  const fitted = await fitList(asking, { total, caveats: all, remedy: "use `plan`" }, (limit) =>
    planText({ ...plan, commands: limit < plan.tests.length ? [] : plan.commands, caveats: [] }, { limit }),
  );
  return {
    ...fitted,
    slices: plan.source.filter((slice) => fitted.text.includes(numbered(slice))),
    subject: target.id,
  };
}

/** Who uses a symbol and which tests reach it, in two lines. */
async function consequences({ scope }: Asking, symbol: SymbolRow): Promise<string> {
  const [{ dependents }, { tests }] = await Promise.all([
    findDependents(scope.graph, [symbol], { depth: 1, possible: "none" }),
    testsReaching(scope, symbol),
  ]);
  const users = dependents.filter(({ role, symbol: user }) => role !== "TEST" && scope.reach.repos.includes(user.repo));
  const places = users.map(
    ({ symbol: user, edges }) => `${user.name} (${user.path}:${edges[0]?.sites[0]?.line ?? user.startLine})`,
  );
  const some = (items: string[]): string => (items.length > 0 ? `: ${listSome(items)}` : "");
  return [
    `${symbol.qualifiedName} has ${counted(users.length, "direct user")}${some(places)}`,
    `${counted(tests.length, "test")} can reach it${some(tests.map(({ path, name }) => `${clipped(name ?? "", 60)} (${path})`.trim()))}`,
  ].join("\n");
}

/** For a change in free words: the code that it is about, and what hangs on the main part of that code. */
async function openPlan(asking: Asking, named: SymbolRow[]): Promise<Served> {
  const budget = Math.max(asking.budget - Math.min(asking.budget >> 2, CONSEQUENCE_TOKENS), MIN_BUDGET);
  const code = await bundleOf({ ...asking, budget }, named.slice(0, 3), [UNCHANGED]);
  const [top] = code.slices;
  const around = top && enclosingSymbol(await asking.scope.graph.reader.symbolsIn([top]), top.endLine);
  const main = named[0] ?? (around?.kind === "FILE" ? undefined : around);
  const text = main ? `${code.text.trimEnd()}\n${await consequences(asking, main)}` : code.text;
  return { ...code, text: (await countTokens(text)) <= asking.budget ? text : code.text, subject: main?.id };
}

/** A request to change something gets a plan, and never the change. */
export const plan: Serve = async (asking, { head, subject: phrase }) => {
  const [, what = phrase, to] = /^(.+?)(?: from \S+)? (?:to|as|->|→|=) (.+)$/i.exec(phrase) ?? [];
  const adds = /^(?:add|append|insert|create|introduce|implement|write)\b/i.test(head);
  const subject = await symbolIn(asking, adds && to ? to : what);
  if (isMiss(subject)) {
    if (subject.missed.includes(NO_SUBJECT)) return subject;
    return openPlan({ ...asking, caveats: adds ? asking.caveats : [...asking.caveats, ...subject.missed] }, []);
  }
  const request = planRequestOf(head, adds ? undefined : to, subject);
  const { terms, pointsBack } = parsePhrase(phrase);
  const named =
    pointsBack || terms.some(({ marked }) => marked) ? subject.symbols.filter(({ kind }) => kind !== "FILE") : [];
  if (!request) return openPlan(asking, named);
  return exactPlan(asking, subject, request).catch((error: unknown) => {
    if (!hasCode(error, "BAD_INPUT")) throw error;
    return openPlan({ ...asking, caveats: [...asking.caveats, { code: error.code, message: error.message }] }, named);
  });
};
