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

/** Checks that the product behaved correctly. A fault sets the exit status, and the run goes on to print its figures. */
export function demand(holds: boolean, claim: string): void {
  if (holds) return;
  console.error(`Fault: expected that ${claim}.`);
  process.exitCode = 1;
}
