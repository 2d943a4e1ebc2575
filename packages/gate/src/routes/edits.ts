import { findDependents } from "@codereach/analysis";
import { lookUpFiles } from "@codereach/analysis/graph/roles";
import { type PlanRequest, planChange } from "@codereach/analysis/plan/index";
import { counted, enclosingSymbol, hasCode, listSome, numbered, type SymbolRow } from "@codereach/model";
import { planText } from "@codereach/reports/plan/text";
import { clipped, countTokens, grep, MIN_BUDGET, type Wanted } from "@codereach/retrieval";
import { fitList, introduced } from "../budgeted-lists.js";
import { withMatchingLines } from "../matching-lines.js";
import { placeOfTerm } from "../named-places.js";
import { headOf } from "../request.js";
import { type Asking, isMiss, type Serve, type Served } from "../route-context.js";
import { NO_SUBJECT, type Subject, symbolIn } from "../subjects.js";
import { parsePhrase, type Term } from "../terms.js";
import { impact, namesOnlyPlace } from "./areas.js";
import { bundleOf, MAX_SCOPED } from "./source.js";
import { testsReaching } from "./tests.js";

const UNCHANGED = "Nothing has been changed. This code is the likeliest to need the edit.";
/** Kept back from an open plan's source, for its users and tests. */
const CONSEQUENCE_TOKENS = 200;

const DELETES = /^(?:remove|delete|drop|get rid of)\b/i;
/** One name, perhaps quoted or qualified. "Something clearer" is none. */
const NEW_NAME =
  /^[`"']?(?:[\p{L}\p{N}_$]+\.)*([\p{L}\p{N}_$#]+)(?:\(\))?[`"']?(?:$|[,;]| (?:in|on|across|every\w+|throughout|and|but|for|with\w*|instead|too|globally|project-wide|repo-wide)\b)/u;
/** A longer class would fill the budget with the signatures of all its members. */
const LONG_CLASS = 150;
const MAX_SPELLINGS = 4;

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
  if (/^rename\b/i.test(head) && to) {
    const name = NEW_NAME.exec(to)?.[1];
    return name ? { action: "RENAME", to: name } : undefined;
  }
  if (DELETES.test(head)) return { action: "DELETE" };
  const isValue = to && !/^(?:be \p{Ll}+$|\p{Ll}+ \p{Ll}+\b)/u.test(to);
  return isValue && !isCallable && ["VARIABLE", "FIELD"].includes(symbol.kind) ? { action: "VALUE", to } : undefined;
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

/** The lines of production code that spell a quotation, or a name that no symbol has, such as a key of a setting. */
async function spellings({ scope }: Asking, terms: readonly Term[]): Promise<Wanted[]> {
  const term = terms.find(
    ({ shape, text }) => (shape === "name" || shape === "literal") && text.length > 3 && text.length < 200,
  );
  if (!term) return [];
  const { matches } = await grep(scope.results, { pattern: term.text });
  const fileOf = await lookUpFiles(scope.results, new Set(matches.map(({ file }) => file)));
  return matches
    .filter(({ file }) => fileOf(file).role === "PRODUCTION")
    .slice(0, MAX_SPELLINGS)
    .map(({ file: { repo, path, lines }, line }) => ({
      repo,
      path,
      startLine: Math.max(line - 2, 1),
      endLine: Math.min(line + 2, lines.count),
    }));
}

/** For a change in free words: the code that it is about, and what hangs on the main part of that code. */
async function openPlan(asking: Asking, named: SymbolRow[]): Promise<Served> {
  const budget = Math.max(asking.budget - Math.min(asking.budget >> 2, CONSEQUENCE_TOKENS), MIN_BUDGET);
  const head = headOf(asking.request);
  const { terms } = parsePhrase(head);
  const inFile = named.length === 0 ? terms.find(({ shape, after }) => shape === "path" && after === "in") : undefined;
  const path = inFile && (await placeOfTerm(asking.scope, inFile))?.path;
  const short = named.filter((it) => it.overloads.length > 0 || it.endLine - it.startLine <= LONG_CLASS).slice(0, 3);
  const spelt =
    named.length > 0 ? [] : (await spellings(asking, terms)).filter((it) => !path || it.path.startsWith(path));
  const starts = named.slice(0, 3).map((it) => `${it.qualifiedName} (${it.path}:${it.nameLine})`);
  const opening =
    starts.length > 0 ? `Nothing has been changed. The request is about ${starts.join(" or ")}.` : UNCHANGED;
  const ranked = (room: number): Promise<Served> =>
    bundleOf({ ...asking, budget: room }, [...short, ...spelt], [opening], path ? [path] : undefined);
  const isShort = !path && asking.request.length <= MAX_SCOPED;
  const code = await (isShort ? withMatchingLines({ ...asking, budget }, head, undefined, ranked) : ranked(budget));
  const top = spelt[0] ?? code.slices[0];
  const around = top && enclosingSymbol(await asking.scope.graph.reader.symbolsIn([top]), top.endLine);
  const main = named[0] ?? (around?.kind === "FILE" ? undefined : around);
  const text = main ? `${code.text.trimEnd()}\n${await consequences(asking, main)}` : code.text;
  return { ...code, text: (await countTokens(text)) <= asking.budget ? text : code.text, subject: main?.id };
}

/** A request to change something gets a plan, and never the change. */
export const plan: Serve = async (asking, reading) => {
  const { head, subject: phrase } = reading;
  if (DELETES.test(head) && namesOnlyPlace(phrase)) {
    const users = await introduced(asking, "Nothing has been changed. This is what depends on it:", (it) =>
      impact(it, reading),
    );
    if (!isMiss(users)) return users;
  }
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
    pointsBack || (/^rename\b/i.test(head) && subject.spare === 0) || terms.some(({ marked }) => marked)
      ? subject.symbols.filter(({ kind }) => kind !== "FILE")
      : [];
  if (!request) return openPlan(asking, named);
  return exactPlan(asking, subject, request).catch((error: unknown) => {
    if (!hasCode(error, "BAD_INPUT")) throw error;
    return openPlan({ ...asking, caveats: [...asking.caveats, { code: error.code, message: error.message }] }, named);
  });
};
