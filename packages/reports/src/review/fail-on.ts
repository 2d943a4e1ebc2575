import type { Risk, VerdictFragment } from "@codereach/operations";

/** What could not be analysed could be as bad as anything. */
const atLeast =
  (...risks: Risk[]) =>
  ({ risk }: VerdictFragment) =>
    risk === "UNKNOWN" || risks.includes(risk);

const CONDITIONS = new Map<string, (verdict: VerdictFragment) => boolean>([
  ["broken", ({ reasons }) => reasons.some(({ rule }) => rule === "broken")],
  ["untested", ({ untestedCount }) => untestedCount.totalCount > 0],
  ["unknown", ({ reasons }) => reasons.some(({ risk }) => risk === "UNKNOWN")],
  ["high", atLeast("HIGH")],
  ["medium", atLeast("HIGH", "MEDIUM")],
  ["low", atLeast("HIGH", "MEDIUM", "LOW")],
]);

export const CONDITION_NAMES = [...CONDITIONS.keys()];

export const conditionsMet = (names: readonly string[], verdict: VerdictFragment): string[] =>
  names.filter((name) => CONDITIONS.get(name)?.(verdict));
