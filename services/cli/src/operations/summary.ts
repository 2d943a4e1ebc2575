import { counted, groupBy, grouped, whyUnlinked } from "@codereach/model";
import type { ProblemFileFragment, TotalsFragment } from "@codereach/operations";
import type { Style } from "@codereach/reports/style";

export function totalsLines({
  files,
  codeFiles,
  symbols,
  resolvedCalls,
  externalCalls,
  unresolvedCalls,
  languages: [main],
}: TotalsFragment): string[] {
  const calls = resolvedCalls + externalCalls + unresolvedCalls;
  const sizes = `${counted(files, "file")} (${grouped(codeFiles)} of code), ${counted(symbols, "symbol")}`;
  const limit = main && whyUnlinked(main);
  const warning = limit ? [`Most of the code is ${main.name}. ${limit}.`] : [];
  if (calls === 0) return [sizes, ...warning];
  // Rounded down, so that 100% means all.
  const share = Math.floor(((resolvedCalls + externalCalls) / calls) * 1000) / 10;
  const parts = `${grouped(resolvedCalls)} into the repository, ${grouped(externalCalls)} out of it, ${grouped(unresolvedCalls)} unresolved`;
  return [sizes, `${counted(calls, "call")}: ${parts} (${share}% resolved)`, ...warning];
}

const reasonOf = (code: string): string => code.toLowerCase().replaceAll("_", " ");

/** The count for each reason, and below it up to `most` of its files. */
export function problemLines(
  { problems }: TotalsFragment,
  files: readonly ProblemFileFragment[],
  most: number,
  style: Style,
): string[] {
  if (problems.length === 0) return [];
  const byCode = groupBy(files, ({ code }) => code);
  const total = problems.reduce((sum, problem) => sum + problem.files, 0);
  const lines = problems.flatMap(({ code, files: count }) => {
    const shown = byCode.get(code)?.slice(0, most) ?? [];
    return [
      `  ${reasonOf(code)}: ${grouped(count)}`,
      ...shown.map(({ path, message }) => `    ${style.path(path)}  ${style.faint(message)}`),
      ...(shown.length > 0 && count > shown.length
        ? [style.faint(`    and ${grouped(count - shown.length)} more`)]
        : []),
    ];
  });
  return [style.warning(`${counted(total, "file")} skipped or partly read`), ...lines];
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
