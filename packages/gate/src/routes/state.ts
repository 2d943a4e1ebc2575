import { onlyRepo } from "@codereach/analysis";
import { asCommitted, directoryOf, noHistory } from "@codereach/analysis/orientation/index";
import { type Review, reviewChange, reviewViews } from "@codereach/analysis/review/index";
import { CodereachError, counted, faultOf, groupBy, grouped, listSome, parseId, unique } from "@codereach/model";
import { reviewText, testsText } from "@codereach/reports/review/text";
import { countTokens, fileLabel, lineSpan, oneLine, type Rendering, surelyFits } from "@codereach/retrieval";
import { type Budgeted, fitList, onlyCaveats } from "../budgeted-lists.js";
import { placeNamedIn, placeOfTerm } from "../named-places.js";
import { type Asking, isMiss, type Serve } from "../route-context.js";
import { symbolIn } from "../subjects.js";
import { isCalledPlace, parsePhrase } from "../terms.js";
import { likeliestOf } from "./source.js";

const USUAL_COMMITS = 10;
const MAX_COMMITS = 100;

/** A question about state has no other reading, so what keeps it from being answered is the answer. */
const explaining =
  (serve: Serve): Serve =>
  (asking, reading) =>
    serve(asking, reading).catch((error: unknown) => {
      if (!(error instanceof CodereachError) || faultOf(error.code) !== "caller") throw error;
      return onlyCaveats(asking, [{ code: error.code, message: error.message }]);
    });

/** The commands are never dropped. Where they would take over half the budget, those for the whole suites stand in. */
export async function reviewWithin(asking: Budgeted, review: Review): Promise<Rendering> {
  const total = Math.max(review.changes.length, review.broken.length, review.tests.length, review.reach.length);
  const exact = review.commands.map(({ command }) => command).join("\n");
  const share = asking.budget / 2;
  const commands =
    surelyFits(exact, share) || (await countTokens(exact)) <= share ? review.commands : review.suiteCommands;
  return fitList(asking, { total, caveats: review.caveats, remedy: "page through `review`" }, (limit) => {
    if (limit > 1 || commands.length === 0)
      return reviewText({ ...review, commands, caveats: [] }, { limit: Math.max(limit, 1) });
    // The shortest form may still be cut from its end, so the commands come straight after the verdict.
    const [verdict, ...rest] = reviewText({ ...review, commands: [], caveats: [] }, { limit: 1 }).split("\n");
    return [verdict, ...testsText(review.repo, { ...review, tests: [], commands }, {}), ...rest]
      .filter(Boolean)
      .join("\n");
  });
}

const SINCE =
  /\b(?:since|against|vs\.?|compared (?:to|with)) (?!(?:the|my|our|your|i|we|you|it|then|last|earlier|yesterday|today|this|that)\b)([\w./~^-]*\w)/i;

const NO_BRANCH_NAME = {
  code: "NO_BRANCH_NAME",
  message: "The index knows commits, not which branch is checked out. Run `git branch --show-current`.",
};

async function reviewOf(asking: Asking, repo: string, sides: { base?: string; head?: string; staged?: boolean }) {
  const { base, head } = await reviewViews(asking.views, { repo, ...sides, own: asking.revision });
  const review = await reviewChange(asking.open(base), asking.open(head), repo, {
    within: asking.scope.reach.repos,
    check: asking.views.check,
  });
  return reviewWithin(asking, review);
}

export const changes = explaining(async (asking, { head }) => {
  const { scope, views } = asking;
  const repo = onlyRepo(scope);
  if (/\b(?:what|which|current) branch\b/i.test(head))
    return status({ ...asking, caveats: [NO_BRANCH_NAME, ...asking.caveats] });
  let base = SINCE.exec(head)?.[1];
  if (/\b(?:branch|pr|pull request)\b/i.test(head)) {
    base ??= (await views.history(repo, { kind: "defaultBranch", ...directoryOf(asking) })).rev;
  }
  const staged = /\bstaged\b/i.test(head) && !/\bunstaged\b/i.test(head);
  return reviewOf(asking, repo, { base, staged });
});

const ABOUT_HISTORY =
  /(?<![\w./])(?:git|log|blame|history|commits?|recent(?:ly)?|lat(?:est|ely)|previous|few|touch(?:ed|ing)|modified|edited|added|introduced|yesterday|week|month|\d+)(?![\w./(])/gi;

const LAST_COMMIT =
  /\bchange\w* (?:in|by|with) (?:the )?(?:last|latest|previous) commit$|\b(?:last|latest) commit change$/i;

export const history = explaining(async (asking, { subject, other, head }) => {
  const phrase = `the ${subject} ${other}`.replace(ABOUT_HISTORY, " ");
  const { terms, pointsBack } = parsePhrase(phrase);
  // "The parser" is more likely the folder of that name than a method that happens to be called so.
  const words = terms.some(({ marked }) => marked) ? [] : terms;
  const word = words.find(({ text }) => isCalledPlace(phrase, text)) ?? words[0];
  const isPlace = word !== undefined && (await placeOfTerm(asking.scope, word)) !== undefined;
  const [, first, last = first] = /\.\w+:(\d{1,9})(?:-(\d{1,9}))?/.exec(head) ?? [];
  const named = !isPlace && !first && (terms.length > 0 || pointsBack) ? await symbolIn(asking, phrase) : undefined;
  const symbol = named && !isMiss(named) ? named.symbols[0] : undefined;
  const place = symbol ? undefined : await placeNamedIn(asking, phrase, terms.length > 0 || !pointsBack);
  if (place && isMiss(place)) return onlyCaveats(asking, place.missed);
  // The history of the whole repository is no answer about a name that it lacks.
  if (named && isMiss(named) && named.missed.length > 0 && !place?.path) return onlyCaveats(asking, named.missed);

  const none = (message: string) => onlyCaveats(asking, [{ code: "NO_HISTORY", message }]);
  const repo = symbol?.repo ?? place?.scope.repo ?? "";
  const rev = asking.scope.graph.pin(repo).snapshot.commit;
  if (rev === null) return onlyCaveats(asking, [noHistory(repo)]);
  if (terms.length === 0 && !pointsBack && LAST_COMMIT.test(head))
    return reviewOf(asking, repo, { base: `${rev}~1`, head: rev });
  const committed = symbol && (await asCommitted(asking, asking.scope.graph, symbol, rev));
  if (symbol && !committed) return none(`${symbol.qualifiedName} is new: no commit has it yet.`);
  const path = committed?.path ?? (place?.path || undefined);
  const written = first && path ? { start: Number(first), end: Number(last) } : undefined;
  const lines =
    committed && committed.kind !== "FILE" ? { start: committed.startLine, end: committed.endLine } : written;
  const { commits } = await asking.views.history(repo, {
    kind: "log",
    rev,
    path,
    lines,
    limit: Math.min(Number(/\b([1-9]\d*) (?:\w+ )?commits\b/.exec(head)?.[1] ?? USUAL_COMMITS), MAX_COMMITS),
    ...directoryOf(asking),
  });

  const where = lines ? `${path}:${lineSpan(lines.start, lines.end)}` : (path ?? repo);
  const what = lines && committed ? `${committed.qualifiedName} (${where})` : where;
  const rows = commits.map(({ id, date, author, subject }) =>
    oneLine(`${id.slice(0, 10)} ${date.slice(0, 10)} ${author}: ${subject}`),
  );
  const unknown = { code: "UNKNOWN_SYMBOL", message: `Nothing indexed is called "${terms[0]?.text}".` };
  const namesakes = named && !isMiss(named) ? likeliestOf(named.symbols) : [];
  const list = { total: rows.length, caveats: terms.length > 0 && !path ? [unknown] : namesakes, remedy: "" };
  const fitted = await fitList(asking, list, (count) =>
    [`Latest commits to ${what}:`, ...rows.slice(0, count)].join("\n"),
  );
  return { ...fitted, subject: symbol?.id };
});

export const session: Serve = async (asking) => {
  const state = asking.session;
  if (!state) {
    const message = "Nothing is remembered without a session. Pass the same `session` id with each request.";
    return onlyCaveats(asking, [{ code: "NO_SESSION", message }]);
  }
  const visible = new Set(asking.scope.graph.repos);
  const files = [...groupBy(state.seen.filter(({ repo }) => visible.has(repo)).reverse(), fileLabel)];
  const subjects = state.subjects.toReversed().flatMap((id) => {
    const parsed = parseId(id);
    return parsed && visible.has(parsed.repo) ? parsed.segments.map(({ name }) => name).join(".") || parsed.path : [];
  });
  const head = [
    `${counted(state.requests, "request")} so far: ${counted(state.tokensSent, "token")} sent, ${grouped(state.tokensSaved)} saved.`,
    ...(subjects.length > 0 ? [`Subjects, latest first: ${listSome(subjects, 10)}`] : []),
  ];
  const rows = files.map(([label, sources]) => {
    const spans = sources.toSorted((a, b) => a.startLine - b.startLine).map((it) => lineSpan(it.startLine, it.endLine));
    return `${label} lines ${listSome(unique(spans), 12)}`;
  });
  return fitList(asking, { total: rows.length, caveats: [], remedy: "" }, (count) =>
    [...head, ...rows.slice(0, count)].join("\n"),
  );
};

export function status(asking: Asking): Promise<Rendering> {
  const rows = asking.scope.results.view.repositories.map(({ repo, snapshot, dirty, stalePaths }) => {
    const state = `${snapshot.commit?.slice(0, 10) ?? "a folder without commits"}${dirty ? " with uncommitted edits" : ""}`;
    const behind = stalePaths.length > 0 ? `, behind in ${counted(stalePaths.length, "file")}` : "";
    return `${repo}: ${state}, ${counted(snapshot.totals.files, "file")}, last changed in the index at ${snapshot.indexedAt}${behind}`;
  });
  const head = "Answers describe this state. A working tree is checked for edits before each one.";
  return fitList(asking, { total: rows.length, caveats: [], remedy: "use `status`" }, (count) =>
    [head, ...rows.slice(0, count)].join("\n"),
  );
}
