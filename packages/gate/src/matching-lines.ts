import { lookUpFiles, rankOfRole } from "@codereach/analysis/graph/roles";
import { byKeys, type FileRole, type Graph, groupBy, searchTerms } from "@codereach/model";
import { countTokens, type GrepMatch, grep, MIN_BUDGET, renderGrep, withSymbols } from "@codereach/retrieval";
import { joined } from "./joined-answers.js";
import type { RequestArea } from "./request-area.js";
import type { Asking, Served } from "./route-context.js";
import { ABOUT_TESTS, type TopicWord, topicWordsIn, wordsPresentIn } from "./topic-words.js";

const HEADING = "\n\n# Other lines with words of the request\n";
const MAX_LINES = 10;
const MAX_LINES_A_FILE = 6;
/** A longer line has many words by chance. */
const LONG_LINE = 200;
/** A word on this many lines would say nothing. A search stops counting at half of it. */
const EVERYWHERE = 4000;
/** A line is shown if it scores at least this share of the best one. */
const NEAR_BEST = 0.7;
/** Prose has more words to a line than code has, so its lines count for less, and are shown only if they still lead. */
const WORTH_OF_PROSE = 0.7;
/** A line that gives a version seldom has the word. */
const VERSION = /(?<![\w.])v?\d+\.\d+(?:\.\d+)?(?![\w.])/g;
const TOKENS_A_LINE = 40;

/** Rare words count most, and words that stand side by side count half as much again. */
function scoreOf(written: string, words: readonly (TopicWord & { weight: number })[]): number {
  const line = words.some(({ pattern }) => pattern === "version") ? written.replace(VERSION, "$& version") : written;
  const present = wordsPresentIn(line, words);
  if (present.length < 2 && !present[0]?.exact) return 0;
  const terms = searchTerms(line);
  const owners = terms.map((term) => present.find(({ stems }) => stems.includes(term)));
  const hasNeighbour = (word: TopicWord): boolean =>
    owners.some((it, at) => it === word && [owners[at - 1], owners[at + 1]].some((next) => next && next !== word));
  return present.reduce((sum, word) => sum + word.weight * (hasNeighbour(word) ? 1.5 : 1), 0);
}

/** The lines on which most of a request's words meet, best first. */
async function bestLines(graph: Graph, phrase: string, area?: RequestArea): Promise<GrepMatch[]> {
  const wanted = topicWordsIn(phrase);
  if (wanted.length < 2 && !wanted[0]?.exact) return [];
  const paths = area?.path ? [`./${area.path}`] : undefined;
  const found = await Promise.all(wanted.map(({ pattern }) => grep(graph, { pattern, ignoreCase: true, paths })));
  const words = wanted.map((word, at) => ({
    ...word,
    weight: (word.isFaint ? 0.5 : 1) * Math.log(EVERYWHERE / (1 + (found[at]?.matches.length ?? 0))),
  }));
  const matches = found.flatMap((it) => it.matches);
  const fileAt = await lookUpFiles(graph, new Set(matches.map(({ file }) => file)));
  const roles: FileRole[] = ABOUT_TESTS.test(phrase) ? ["TEST"] : ["PRODUCTION", "OTHER", "DOCUMENT"];
  const scored = [...groupBy(matches, ({ file, line }) => `${file.repo}:${file.path}:${line}`).values()]
    .flatMap((same) => same.slice(0, 1))
    .flatMap((match) => {
      const [{ role }, text] = [fileAt(match.file), match.file.lines.line(match.line)];
      if (text.length > LONG_LINE || !(area ? area.keeps(match.file.path, role) : roles.includes(role))) return [];
      const score = scoreOf(text, words) * (role === "DOCUMENT" ? WORTH_OF_PROSE : 1);
      return score > 0 ? { match, score, role, text: text.trim() } : [];
    })
    .sort(
      byKeys(
        ({ score }) => -score,
        ({ role }) => rankOfRole(role),
      ),
    );
  const [best] = scored;
  const good = scored.filter(
    ({ score, role }) => best && score >= best.score * NEAR_BEST && (role !== "DOCUMENT" || best.role === role),
  );
  // Translations and copies repeat a line in many files.
  return [...groupBy(good, ({ text }) => text).values()].flatMap((same) => same.slice(0, 2).map(({ match }) => match));
}

/** The first few, with those of one file together and in its order. */
function fewByFile(matches: readonly GrepMatch[]): GrepMatch[] {
  const byFile = (some: readonly GrepMatch[]) => [...groupBy(some, ({ file }) => `${file.repo}:${file.path}`).values()];
  const allowed = new Set(byFile(matches).flatMap((own) => own.slice(0, MAX_LINES_A_FILE)));
  return byFile(matches.filter((match) => allowed.has(match)).slice(0, MAX_LINES)).flatMap((own) =>
    own.sort(byKeys(({ line }) => line)).map((match) => ({ ...match, file: own[0]?.file ?? match.file })),
  );
}

/**
 * Ranking compares whole declarations, so it misses the one line of a long function, a template or a build file that
 * says what was asked. Such lines follow the ranked source, in up to a fifth of the budget.
 */
export async function withMatchingLines(
  asking: Asking,
  phrase: string,
  area: RequestArea | undefined,
  serveWithin: (budget: number) => Promise<Served>,
): Promise<Served> {
  const graph = asking.scope.results;
  const most = Math.floor(asking.budget / 5);
  const lines = most < 2 * MIN_BUDGET ? [] : await bestLines(graph, phrase, area);
  if (lines.length === 0) return serveWithin(asking.budget);
  const ranked = await serveWithin(asking.budget - Math.min(most, 2 * MIN_BUDGET + lines.length * TOKENS_A_LINE));
  const unseen = lines.filter(
    ({ file, line }) =>
      !ranked.slices.some(
        (it) => it.repo === file.repo && it.path === file.path && it.startLine <= line && line <= it.endLine,
      ) && !asking.held?.(graph.slice(file, file.lines, line, line), file.lines),
  );
  if (unseen.length === 0) return ranked;
  const budget = asking.budget - (await countTokens(ranked.text + HEADING)) - 1;
  const hits = await withSymbols(graph, fewByFile(unseen));
  return joined(
    ranked,
    HEADING,
    await renderGrep(graph, hits, { budget, caveats: [], total: hits.length, complete: true }),
  );
}
