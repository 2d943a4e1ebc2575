import { CodereachError, faultOf } from "@codereach/model";
import fc from "fast-check";
import { expect } from "vitest";

/** The same few runs every time. PROPERTY_SEED and PROPERTY_TIMES, a multiplier, explore further. */
export const runs = (count: number) => ({
  seed: Number(process.env.PROPERTY_SEED ?? 2024),
  numRuns: Math.ceil(count * Number(process.env.PROPERTY_TIMES ?? 1)),
  endOnFailure: true,
});

const AWKWARD = [
  ..."\"'`\\/#%$&*?!@^~|.,:;=+-_()[]{}<> \t\n\r\0\u00a0\u2028\ufeff\ufffdİß😀",
  ...["\r\n", "\ud83d", "\x1b[31m", "e\u0301", "../", "**", "//", "/*", "$&", "%00", "%zz"],
  ...["__proto__", "constructor", "toString", "null", "true", "[]", "{}", '""'],
  ...["0", "-1", "1e999", "2147483648", "9".repeat(30)],
];

export const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 20, size: "max" }),
);

const position = fc.noBias(fc.nat());
const change = fc.record({
  kind: fc.constantFrom("insert", "replace", "replace word", "delete", "copy", "repeat", "move line", "cut"),
  at: position,
  from: position,
  length: fc.integer({ min: 1, max: 24 }),
  text: fc.constantFrom(...AWKWARD),
});
type Change = typeof change extends fc.Arbitrary<infer T> ? T : never;

function changed(sample: string, { kind, at, from, length, text }: Change): string {
  const start = at % (sample.length + 1);
  const [before, after] = [sample.slice(0, start), sample.slice(start)];
  if (kind === "insert") return before + text + after;
  if (kind === "replace") return before + text + after.slice(length);
  if (kind === "replace word") return before.replace(/\w{0,40}$/, "") + after.replace(/\w+/, () => text);
  if (kind === "delete") return before + after.slice(length);
  if (kind === "copy") return before + sample.slice(from % (sample.length + 1)).slice(0, length) + after;
  if (kind === "repeat") return before + after.slice(0, 1 + (length % 6)).repeat(from % 60) + after;
  if (kind === "cut") return length % 2 ? before : after;
  const lines = sample.split("\n");
  lines.splice(from % lines.length, 0, ...lines.splice(at % lines.length, 1));
  return lines.join("\n");
}

/** One of the samples after a few changes, and now and then any text at all. */
export const mutationsOf = (...samples: string[]): fc.Arbitrary<string> =>
  fc.oneof(
    { weight: 1, arbitrary: anyText },
    {
      weight: 9,
      arbitrary: fc
        .tuple(fc.noBias(fc.constantFrom(...samples)), fc.array(change, { minLength: 1, maxLength: 4 }))
        .map(([sample, changes]) => changes.reduce(changed, sample)),
    },
  );

/** The result, or undefined after a refusal that blames the input. Any other failure is thrown. */
export async function resultOrRefusal<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CodereachError) || faultOf(error.code) !== "caller") throw error;
    expect(error.message).toMatch(/\S \S/);
    return undefined;
  }
}
