import { BUDGETS, type Figures } from "./measure.js";

const [WIDTH, HEIGHT] = [780, 400];
const AREA = { left: 56, right: 550, top: 48, bottom: 344 };
/** Told apart with any colour vision. The baselines come first. */
const COLOURS = ["#767676", "#cc79a7", "#d55e00", "#0072b2", "#009e73"];
const BASELINES = 3;
const LABEL_HEIGHT = 15;

const x = (budget: number): number =>
  Math.round(
    AREA.left + ((AREA.right - AREA.left) * Math.log(budget / BUDGETS[0])) / Math.log(BUDGETS.at(-1)! / BUDGETS[0]),
  );
const y = (recall: number): number => Math.round(AREA.bottom - (AREA.bottom - AREA.top) * recall);

const text = (left: number, top: number, words: string, attributes = ""): string =>
  `<text x="${left}" y="${top}" ${attributes}>${words}</text>`;

/** Recall by budget as SVG, one line a method, each named at its end. */
export function plotOf(results: ReadonlyMap<string, Figures>, title: string): string {
  const grid = [0, 0.2, 0.4, 0.6, 0.8, 1].flatMap((recall) => [
    `<path d="M${AREA.left} ${y(recall)}H${AREA.right}" stroke="#e4e4e4"/>`,
    text(AREA.left - 10, y(recall) + 4, recall.toFixed(1), 'text-anchor="end"'),
  ]);
  const ticks = BUDGETS.map((budget) =>
    text(x(budget), AREA.bottom + 20, budget.toLocaleString("en-US"), 'text-anchor="middle"'),
  );
  const series = [...results].map(([name, { recall }], index) => ({
    name,
    index,
    points: BUDGETS.map((budget) => [x(budget), y(recall.get(budget)!)]),
  }));
  let free = 0;
  const lines = series
    .sort((a, b) => a.points.at(-1)![1] - b.points.at(-1)![1])
    .flatMap(({ name, index, points }) => {
      const colour = COLOURS[index];
      const top = Math.max(points.at(-1)![1] + 4, free);
      free = top + LABEL_HEIGHT;
      const dashes = index < BASELINES ? ' stroke-dasharray="5 4"' : "";
      return [
        `<polyline points="${points.join(" ")}" fill="none" stroke="${colour}" stroke-width="2"${dashes}/>`,
        ...points.map(([left, height]) => `<circle cx="${left}" cy="${height}" r="3" fill="${colour}"/>`),
        text(AREA.right + 12, top, name, `fill="${colour}"`),
      ];
    });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" font-family="sans-serif" font-size="13" fill="#333">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(AREA.left - 30, 26, title, 'font-size="15" font-weight="bold"'),
    text((AREA.left + AREA.right) / 2, HEIGHT - 12, "Budget in o200k tokens", 'text-anchor="middle"'),
    ...grid,
    ...ticks,
    ...lines,
    "</svg>\n",
  ].join("\n");
}
