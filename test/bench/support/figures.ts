export async function timed<T>(work: () => Promise<T>): Promise<[milliseconds: number, result: T]> {
  const started = performance.now();
  const result = await work();
  return [performance.now() - started, result];
}

/** The least value that the given share of them does not exceed. */
export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;
export const milliseconds = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20).toLocaleString("en")} MB`;

/** Prints a row of a Markdown table. */
export const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

export function printHead(...titles: string[]): void {
  printRow(...titles);
  console.log(`${"|---".repeat(titles.length)}|`);
}

/** Fails the run, without ending it, unless a claim holds. */
export function demand(holds: boolean, claim: string): void {
  if (holds) return;
  console.error(`Not met: ${claim}.`);
  process.exitCode = 1;
}
