import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scopeOf } from "@codereach/analysis/graph/targets/scope";
import { requireTarget } from "@codereach/analysis/graph/targets/target";
import { type PlanRequest, planChange } from "@codereach/analysis/plan/index";
import { isProven, type Review, reviewChange, subjectOf } from "@codereach/analysis/review/index";
import { type Indexed, indexProject } from "./indexed.js";
import { type Files, parseProject, writeFiles } from "./projects.js";

/**
 * Both sides of a change from one text: a line that starts with `-| ` is in the base alone, and one that starts with
 * `+| ` in the head alone. A file with no line on a side is not there.
 */
export function sidesOf(project: string): { base: Files; head: Files } {
  const side = (own: string, other: string): Files =>
    Object.fromEntries(
      Object.entries(parseProject(project)).flatMap(([path, text]) => {
        const lines = text.split("\n").filter((line) => !line.startsWith(other));
        const kept = lines.map((line) => (line.startsWith(own) ? line.slice(3) : line)).join("\n");
        return kept.trim() === "" ? [] : [[path, kept]];
      }),
    );
  return { base: side("-|", "+|"), head: side("+|", "-|") };
}

/** Commits the base, puts the head in the working tree and reviews it. */
export async function reviewOf(project: string, options?: Parameters<typeof indexProject>[1]) {
  const { base, head } = sidesOf(project);
  const indexed = await indexProject(base, options);
  writeFiles(indexed.folder, { ...Object.fromEntries(Object.keys(base).map((path) => [path, null])), ...head });
  return { ...indexed, head, review: await reviewEdits(indexed) };
}

export const reviewEdits = async ({ at, repo, views }: Indexed): Promise<Review> =>
  reviewChange(await at("HEAD"), await at(), repo, { check: views.check });

export async function planOf({ at, repo }: Indexed, target: string, request: PlanRequest) {
  const graph = await at();
  return planChange(graph, await requireTarget(scopeOf(graph, { repo }), target), request);
}

export function edit(folder: string, path: string, from: string | RegExp, to: string): void {
  const text = readFileSync(join(folder, path), "utf8");
  if (text.replace(from, to) === text) throw new Error(`${path} does not hold ${from}`);
  writeFiles(folder, { [path]: text.replace(from, to) });
}

export const changesOf = ({ changes }: Review): string[] =>
  changes.map((change) => `${change.kinds.join("+")} ${subjectOf(change).qualifiedName}`);

const distinct = (places: string[]): string[] => [...new Set(places)].sort();

export const brokenLines = ({ broken }: Review): string[] =>
  distinct(broken.filter(isProven).map(({ site }) => `${site.path}:${site.line}`));

/** The places of the lines that end in a comment with one of these words. */
export const markedLines = (files: Files, ...words: string[]): string[] =>
  distinct(
    Object.entries(files).flatMap(([path, text]) =>
      text
        .split("\n")
        .flatMap((line, index) =>
          words.includes(/(?:\/\/|#) (\w+)$/.exec(line)?.[1] ?? "") ? `${path}:${index + 1}` : [],
        ),
    ),
  );
