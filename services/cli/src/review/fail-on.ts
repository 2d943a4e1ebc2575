export interface Verdict {
  risk: string;
  reasons: { rule: string; risk: string }[];
  untestedCount: { totalCount: number };
}

export const VERDICT_FIELDS = "risk reasons { rule risk message } untestedCount: untested(first: 0) { totalCount }";

/** What could not be analysed could be as bad as anything. */
const atLeast =
  (...risks: string[]) =>
  ({ risk }: Verdict) =>
    risk === "UNKNOWN" || risks.includes(risk);

const CONDITIONS = new Map<string, (verdict: Verdict) => boolean>([
  ["broken", ({ reasons }) => reasons.some(({ rule }) => rule === "broken")],
  ["untested", ({ untestedCount }) => untestedCount.totalCount > 0],
  ["unknown", ({ reasons }) => reasons.some(({ risk }) => risk === "UNKNOWN")],
  ["high", atLeast("HIGH")],
  ["medium", atLeast("HIGH", "MEDIUM")],
  ["low", atLeast("HIGH", "MEDIUM", "LOW")],
]);

export const CONDITION_NAMES = [...CONDITIONS.keys()];

export const conditionsMet = (names: readonly string[], verdict: Verdict): string[] =>
  names.filter((name) => CONDITIONS.get(name)?.(verdict));
