import { Lines } from "@codereach/model";

/** A name or a quote that prose puts beside a citation. */
export interface Claim {
  kind: "NAME" | "QUOTE";
  text: string;
}

export interface Citation {
  /** As written. */
  cited: string;
  path: string;
  startLine: number;
  endLine: number;
  /** Nearest first. */
  claims: Claim[];
}

interface Mark {
  start: number;
  end: number;
}

const MAX_CLAIMS = 8;
/** Each piece starts at the start of a word and repeats a bounded number of times, so matching takes linear time. */
const PATH_CHARACTER = String.raw`[\p{L}\p{M}\p{N}_@$+~./\\-]`;
const BRACKETED = String.raw`(?<![\p{L}\p{N}])(?:\[{1,2}[\w.-]{1,60}\]{1,2}(?=[/.])|\([\w.-]{1,60}\)(?=/))`;
const PATH = `(?<!${PATH_CHARACTER})(?:[A-Za-z]:(?=\\\\))?(?:${PATH_CHARACTER}|${BRACKETED}){1,400}`;
const RANGE = String.raw`(\d{1,9})(?::\d{1,9})?(?:(?:[-–]|\.\.)L?(\d{1,9})(?::\d{1,9})?)?(?![\p{L}\p{N}])`;
const LEAD = String.raw`(?::L?|#L|["'\x60]?,?\s\(?(?:(?:on|at)\s)?lines?\s)`;
const CITATION = new RegExp(`(${PATH})${LEAD}${RANGE}`, "gu");
/** A path with spaces is recognised only where quotes bound it. */
const SPACED = new RegExp(
  String.raw`(?<=(?:^|[\s(*[])["\x60])((?! )(?=[^"\x60/]{1,200}/)(?:${PATH_CHARACTER}| ){1,200}\.\w{1,10})(?=["\x60]|:[\d:-]{1,40}["\x60])${LEAD}${RANGE}`,
  "gu",
);
const LINES_FIRST = new RegExp(String.raw`\b[Ll]ines?\s${RANGE}\s(?:of|in)\s["\x60]?(${PATH})(?<![.])`, "gu");
const LINK = /\b[a-z][a-z0-9+]{1,12}:\/\/[^\s)>\]]*/g;
const FENCE = /^ {0,8}(?:```|~~~)/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|cf|vs))[.!?;](?=\s|$)/g;
const CODE_SPAN = /`([^`]{1,500})`|"([^"]{4,500})"|“([^”]{4,500})”/g;
const NAME = /^[@#]?[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.#?|#|::)[\p{L}_$][\p{L}\p{N}_$]*)*(?:\((?:\.\.\.|…)?\))?$/u;
const BARE_WORD = /[\p{L}\p{N}_$]+(?:\(\))?/gu;
/** Outside backticks only unmistakable code counts: JavaScript and iOS are not names. */
const BARE_NAME = /^\p{Ll}{2,}\p{Lu}\p{Ll}|[\p{L}\p{N}]_\p{L}|\(\)$/u;

const markOf = (match: RegExpExecArray): Mark => ({ start: match.index, end: match.index + match[0].length });

const blankAll = (text: string, pattern: RegExp): string => text.replace(pattern, (match) => " ".repeat(match.length));

function citationsIn(line: string): { found: (Citation & Mark)[]; rest: string } {
  const found: (Citation & Mark)[] = [];
  let rest = blankAll(line, LINK);
  for (const pattern of [SPACED, CITATION, LINES_FIRST]) {
    rest = rest.replace(pattern, (cited, one: string, two: string, three: string, start: number) => {
      const [path, first, last] = pattern === LINES_FIRST ? [three, one, two] : [one, two, three];
      // A word before "line 12" is rarely a file, and an address or a time never is.
      const isPath = /\.\p{L}[\p{L}\p{N}]*$|[/\\].*\p{L}/u.test(path) || /^\p{Lu}\p{L}*file$/u.test(path);
      if (!isPath) return cited;
      const lines = { startLine: Number(first), endLine: Number(last ?? first) };
      found.push({ cited, path, ...lines, claims: [], start, end: start + cited.length });
      // A quote that closes the path stays, to pair with the one that opened it.
      return cited.replace(/[^"`]/g, " ");
    });
  }
  return { found: found.sort((a, b) => a.start - b.start), rest };
}

function claimsIn(text: string): { claims: (Claim & Mark)[]; prose: string } {
  const claims: (Claim & Mark)[] = [];
  for (const match of text.matchAll(CODE_SPAN)) {
    const quoted = (match[1] ?? match[2] ?? match[3] ?? "").trim();
    const kind = match[1] !== undefined && NAME.test(quoted) ? "NAME" : "QUOTE";
    if (/[\p{L}\p{N}]/u.test(quoted)) claims.push({ kind, text: quoted, ...markOf(match) });
  }
  const prose = blankAll(text, CODE_SPAN);
  for (const match of prose.matchAll(BARE_WORD)) {
    if (BARE_NAME.test(match[0])) claims.push({ kind: "NAME", text: match[0], ...markOf(match) });
  }
  return { claims: claims.sort((a, b) => a.start - b.start), prose };
}

/** Gives each claim to the nearest citation of its sentence. All three lists are in order of position. */
function attach(
  citations: readonly (Citation & Mark)[],
  claims: readonly (Claim & Mark)[],
  ends: readonly number[],
  line: string,
): void {
  const beside = new Map<Citation, [gap: number, claim: Claim][]>(citations.map((citation) => [citation, []]));
  let next = 0;
  let sentence = 0;
  for (const { start, end, kind, text } of claims) {
    while ((citations[next]?.start ?? Number.POSITIVE_INFINITY) < start) next++;
    while ((ends[sentence] ?? Number.POSITIVE_INFINITY) < start) sentence++;
    const [before, after] = [citations[next - 1], citations[next]];
    const back = before && before.start > (ends[sentence - 1] ?? -1) ? start - before.end : undefined;
    const forth = after && after.start <= (ends[sentence] ?? after.start) ? after.start - end : undefined;
    // In "a.ts:1 `f`, b.ts:2 `g`" the comma separates the pairs, though `f` is as near to b.ts.
    const isPaired =
      before && back !== undefined && back < 6 && /^[*`) ]*$/.test(line.slice(before.end, start)) && line[end] === ",";
    const [citation, gap] =
      forth !== undefined && !isPaired && forth <= (back ?? forth) ? [after, forth] : [before, back];
    if (citation && gap !== undefined) beside.get(citation)?.push([gap, { kind, text }]);
  }
  for (const [citation, near] of beside) {
    citation.claims = near
      .sort((a, b) => a[0] - b[0])
      .slice(0, MAX_CLAIMS)
      .map(([, claim]) => claim);
  }
}

/** The citations in prose, each with the names and quotes of its sentence and any fenced code that follows it. */
export function parseCitations(prose: string): Citation[] {
  const lines = new Lines(prose);
  const citations: Citation[] = [];
  let introducing: Citation | undefined;
  let fenced: string[] | undefined;
  for (let number = 1; number <= lines.count; number++) {
    const line = lines.line(number);
    if (FENCE.test(line)) {
      if (fenced?.some((code) => code.trim())) introducing?.claims.unshift({ kind: "QUOTE", text: fenced.join("\n") });
      if (fenced) introducing = undefined;
      fenced = fenced ? undefined : [];
    } else if (fenced && introducing) fenced.push(line);
    else if (line.trim() !== "") {
      const { found, rest } = citationsIn(line);
      const { claims, prose: bare } = claimsIn(rest);
      attach(
        found,
        claims,
        [...bare.matchAll(SENTENCE_END)].map((match) => match.index),
        line,
      );
      // A link's label and its target often say the same.
      const distinct = found.filter((citation, index) => {
        const next = found[index + 1];
        const isLabel =
          next && /^`?\]\($/.test(line.slice(citation.end, next.start)) && next.startLine === citation.startLine;
        if (isLabel) next.claims.unshift(...citation.claims);
        return !isLabel;
      });
      for (const citation of distinct) citations.push(citation);
      introducing = !fenced && distinct.length === 1 && /(?::|\d[`*)]*)\s*$/.test(line) ? distinct[0] : undefined;
    }
  }
  return citations.map(({ cited, path, startLine, endLine, claims }) => ({ cited, path, startLine, endLine, claims }));
}
