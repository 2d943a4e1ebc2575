/** The signals of everything that was ranked for one task, and which rows are gold. */
export interface Example {
  rows: Float64Array[];
  gold: number[];
}

const STEPS = 300;
const STEP_SIZE = 0.1;
/** How hard weights are pulled towards zero. */
const PULL = 0.002;

export interface ExampleSet {
  name: string;
  examples: Example[];
}

function chancesOf({ rows }: Example, weights: Float64Array): Float64Array {
  const chances = new Float64Array(rows.length);
  let total = 0;
  for (let row = 0; row < rows.length; row++) {
    let score = 0;
    for (let column = 0; column < weights.length; column++) score += weights[column] * rows[row][column];
    chances[row] = Math.exp(score);
    total += chances[row];
  }
  return chances.map((chance) => chance / total);
}

/** The mean of minus the log of the chance given to each gold row. Lower is better. */
export function lossOf(examples: readonly Example[], weights: Float64Array): number {
  let loss = 0;
  for (const example of examples) {
    const chances = chancesOf(example, weights);
    for (const index of example.gold) loss -= Math.log(chances[index]) / example.gold.length;
  }
  return loss / examples.length;
}

/** Softmax regression by Adam. Each set weighs the same, however many examples it has. */
export function fit(sets: readonly ExampleSet[], start: Float64Array, moving: boolean[], steps = STEPS): Float64Array {
  const weights = start.slice();
  const [drift, spread] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  for (let step = 1; step <= steps; step++) {
    const gradient = weights.map((weight) => PULL * weight);
    for (const { examples } of sets) {
      for (const example of examples) {
        const errors = chancesOf(example, weights);
        for (const index of example.gold) errors[index] -= 1 / example.gold.length;
        for (const [row, values] of example.rows.entries()) {
          const error = errors[row] / sets.length / examples.length;
          for (let column = 0; column < weights.length; column++) gradient[column] += error * values[column];
        }
      }
    }
    for (const [column, slope] of gradient.entries()) {
      drift[column] = 0.9 * drift[column] + 0.1 * slope;
      spread[column] = 0.99 * spread[column] + 0.01 * slope ** 2;
      const move = drift[column] / (1 - 0.9 ** step) / (Math.sqrt(spread[column] / (1 - 0.99 ** step)) + 1e-9);
      if (moving[column]) weights[column] -= STEP_SIZE * (1 - step / steps) * move;
    }
  }
  return weights;
}
