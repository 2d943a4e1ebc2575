export interface Example {
  request: string;
  intent: string;
}

type Vector = Map<string, number>;
type Train = (examples: readonly Example[]) => (request: string) => string;

const dot = (a: Vector, b: Vector): number =>
  [...a].reduce((sum, [term, value]) => sum + value * (b.get(term) ?? 0), 0);

function unit(vector: Vector): Vector {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return new Map([...vector].map(([term, value]) => [term, value / length]));
}

function addTo(sum: Vector, vector: Vector, weight: number): void {
  for (const [term, value] of vector) sum.set(term, (sum.get(term) ?? 0) + weight * value);
}

/** Words, quotes and slashes, and each pair of neighbours. */
function termsOf(request: string): string[] {
  const words = request.toLowerCase().match(/\w+|["'`/]/g) ?? [];
  return [...words, ...words.map((word, index) => `${words[index - 1] ?? "^"} ${word}`)];
}

function tfIdf(examples: readonly Example[]): (request: string) => Vector {
  const holders = new Map<string, number>();
  for (const { request } of examples) addTo(holders, new Map(termsOf(request).map((term) => [term, 1])), 1);
  return (request) => {
    const vector: Vector = new Map();
    for (const term of termsOf(request).filter((known) => holders.has(known))) {
      addTo(vector, new Map([[term, 1]]), 1 + Math.log((1 + examples.length) / (1 + holders.get(term)!)));
    }
    return unit(vector);
  };
}

const best = (weights: Map<string, Vector>, vector: Vector): string =>
  [...weights].reduce((a, b) => (dot(vector, b[1]) > dot(vector, a[1]) ? b : a))[0];

const emptyWeights = (examples: readonly Example[]) =>
  new Map(examples.map(({ intent }) => [intent, new Map() as Vector]));

export const nearestCentroid: Train = (examples) => {
  const vectorOf = tfIdf(examples);
  const sums = emptyWeights(examples);
  for (const { request, intent } of examples) addTo(sums.get(intent)!, vectorOf(request), 1);
  const centroids = new Map([...sums].map(([intent, sum]) => [intent, unit(sum)]));
  return (request) => best(centroids, vectorOf(request));
};

/** Multinomial, by gradient descent; stopping after a fixed number of passes is its regularisation. */
export const logisticRegression: Train = (examples) => {
  const plain = tfIdf(examples);
  const vectorOf = (request: string): Vector => plain(request).set("", 0.3);
  const vectors = examples.map(({ request }) => vectorOf(request));
  const weights = emptyWeights(examples);
  for (let pass = 0; pass < 60; pass++) {
    for (const [index, vector] of vectors.entries()) {
      const odds = [...weights].map(([intent, own]) => ({ intent, own, odds: Math.exp(dot(vector, own)) }));
      const total = odds.reduce((sum, each) => sum + each.odds, 0);
      for (const each of odds)
        addTo(each.own, vector, 0.3 * (Number(each.intent === examples[index].intent) - each.odds / total));
    }
  }
  return (request) => best(weights, vectorOf(request));
};

/** Each example's prediction by a model that never saw it. Each intent is dealt evenly into the folds. */
export function crossValidate(train: Train, examples: readonly Example[], folds = 5): string[] {
  const dealt = examples.toSorted((a, b) => a.intent.localeCompare(b.intent));
  const foldOf = (example: Example): number => dealt.indexOf(example) % folds;
  const models = Array.from({ length: folds }, (_, fold) => train(examples.filter((it) => foldOf(it) !== fold)));
  return examples.map((example) => models[foldOf(example)](example.request));
}
