import { INTENTS, parseRequest, scaleOf, WEIGHT_UNIT, type Weights } from "@codereach/gate";
import { accepts, type Labelled } from "./requests.js";

const PASSES = 25;
const RATE = 0.25;
const DECAY = 0.004;
/** A feature whose weights all lie below this is left out. */
const LEAST_WEIGHT = 0.35;

/** Multinomial logistic regression by gradient descent. A word counts only if two repositories' requests use it. */
export function fitWeights(requests: readonly Labelled[]): Weights {
  const examples = requests.map((row) => ({ ...row, features: parseRequest(row.request).features }));
  const users = new Map<string, Set<string>>();
  for (const { repo, features } of examples)
    for (const feature of features) users.set(feature, (users.get(feature) ?? new Set<string>()).add(repo));
  const weights = new Map(
    [...users].flatMap(([feature, { size }]) => (size > 1 ? [[feature, INTENTS.map(() => 0)]] : [])),
  );

  for (let pass = 0; pass < PASSES; pass++) {
    const rate = RATE * (1 - pass / PASSES) * 2;
    for (let step = 0; step < examples.length; step++) {
      // The files are sorted by intent, so they are read in large strides.
      const example = examples[(step * 7919 + pass) % examples.length];
      const { features } = example;
      const rows = features.flatMap((feature) => (weights.has(feature) ? [weights.get(feature)!] : []));
      const scale = scaleOf(features);
      const odds = INTENTS.map((_, at) => Math.exp(scale * rows.reduce((sum, row) => sum + row[at], 0)));
      const total = odds.reduce((sum, each) => sum + each, 0);
      // Where several intents would serve, only their sum must be large.
      const right = INTENTS.map((each, at) => (accepts(example, each) ? odds[at] : 0));
      const allRight = right.reduce((sum, each) => sum + each, 0);
      for (const at of INTENTS.keys()) {
        const error = right[at] / allRight - odds[at] / total;
        for (const row of rows) row[at] += rate * (scale * error - (DECAY * row[at]) / rows.length);
      }
    }
  }
  return Object.fromEntries(
    [...weights]
      .filter(([, row]) => row.some((weight) => Math.abs(weight) >= LEAST_WEIGHT))
      .map(([feature, row]) => [feature, row.map((weight) => Math.round(weight / WEIGHT_UNIT))] as const)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}
