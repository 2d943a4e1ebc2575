import { fileId, fileIdOf, perObject, searchTerms, unique, wordParts } from "@codereach/model";
import { isWanted } from "./candidates.js";
import type { FileIndex } from "./file-index.js";
import { namesOfFile } from "./file-names.js";
import type { Query } from "./query.js";
import type { Ranked, Ranking } from "./rank.js";
import type { FileSignals } from "./weights.js";

/** The shortest word of a file's name that may be the start of a longer word, and the shortest word found inside one. */
const SHORTEST = { start: 3, inside: 4 };

const summaryOf = perObject((file: FileIndex) => {
  const inNames = new Map<string, number>();
  for (const { symbol } of file.passages) {
    for (const term of searchTerms(symbol?.name ?? "")) inNames.set(term, (inNames.get(term) ?? 0) + 1);
  }
  const used = new Set(file.passages.flatMap(({ calls, uses }) => [...calls, ...uses].map(fileIdOf)));
  used.delete(fileId(file.repo, file.path));
  return { inNames, used };
});

/** The summed chances of each file's passages. */
export function chancesOfFiles(ranked: readonly Ranked[]): Map<FileIndex, number> {
  const chances = new Map<FileIndex, number>();
  for (const { passage, chance } of ranked) chances.set(passage.file, (chances.get(passage.file) ?? 0) + chance);
  return chances;
}

/** Every signal of each file that has a ranked passage. */
export function fileSignalsOf(query: Query, { ranked, matches, neighbours }: Ranking): Map<FileIndex, FileSignals> {
  const chances = chancesOfFiles(ranked);
  const files = [...chances.keys()];
  const worthOf = (presence: (term: string) => number): number =>
    query.concepts.reduce(
      (sum, { forms }) =>
        sum +
        forms.reduce((most, { term }) => Math.max(most, (matches.terms.get(term)?.worth ?? 0) * presence(term)), 0),
      0,
    );
  const relative = (value: (file: FileIndex) => number): ((file: FileIndex) => number) => {
    const known = perObject(value);
    const top = Math.max(Number.EPSILON, ...files.filter(({ row }) => isWanted(query, row.role)).map(known));
    return (file) => Math.min(known(file) / top, 1.2);
  };
  const text = relative((file) => matches.files.get(file)?.score ?? 0);
  const names = relative((file) => worthOf((term) => 1 - 1 / (1 + (summaryOf(file).inNames.get(term) ?? 0))));
  const whole = worthOf((term) => Number(files.some((file) => file.terms.has(term)))) || 1;

  const users = new Map<string, number>();
  for (const file of files.filter(({ row }) => row.role === "PRODUCTION")) {
    for (const id of summaryOf(file).used) users.set(id, (users.get(id) ?? 0) + 1);
  }
  const words = unique([...query.names.title].map((word) => word.toLowerCase()));
  const stems = words.filter(({ length }) => length >= SHORTEST.inside).flatMap((word) => searchTerms(word)[0] ?? []);
  const resembles = (own: string): boolean =>
    own.length >= SHORTEST.start && (words.some((it) => it.startsWith(own)) || stems.some((it) => own.includes(it)));
  const asCode = new Set([...query.identifiers].map((name) => wordParts(name).join("")));
  const undeclared = [...query.identifiers].filter((name) => neighbours.named(name).length === 0);

  return new Map(
    [...chances].map(([file, chance]) => {
      const own = namesOfFile(file).words;
      const [first] = file.passages;
      const signals: FileSignals = {
        passages: Math.log(chance),
        text: text(file),
        names: names(file),
        header: first && !first.symbol ? (matches.passages.get(first)?.covered ?? 0) / whole : 0,
        nameMatched: own.filter(resembles).length / Math.max(own.length, 1),
        named: Number(asCode.has(own.join(""))),
        size: Math.log1p(file.row.bytes / 1000) / 2,
        users: Math.log1p(users.get(fileId(file.repo, file.path)) ?? 0) / 2,
        acronym: Number(own.some((word) => query.acronyms.has(word))),
        reexports: Number(undeclared.some((name) => file.exports.has(name))),
        unwanted: Number(!isWanted(query, file.row.role)),
      };
      return [file, signals];
    }),
  );
}
