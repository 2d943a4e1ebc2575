/** Called declarations, spread evenly from the most called to the least, given what `export calls` prints. */
export function targetsOf(calls: string, count: number): string[] {
  const callers = new Map<string, number>();
  for (const line of calls.split("\n").filter(Boolean)) {
    const { toFile, toLine } = JSON.parse(line);
    callers.set(`${toFile}:${toLine}`, (callers.get(`${toFile}:${toLine}`) ?? 0) + 1);
  }
  const ranked = [...callers].sort(([, a], [, b]) => b - a).map(([target]) => target);
  const length = Math.min(count, ranked.length);
  return Array.from({ length }, (_, index) => ranked[Math.floor((index * ranked.length) / length)]);
}

/** A name as somebody would say it. */
export const inWords = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();
