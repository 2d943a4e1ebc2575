import dagre from "@dagrejs/dagre";
import type { Core } from "cytoscape";
import { BOX_HEIGHT, createCanvas, fit, widthOf } from "./canvas.js";

export interface Arrow {
  id: string;
  from: string;
  to: string;
  /** What it stands for, in a few words. */
  label: string;
  /** It is drawn dashed. */
  isWeak?: boolean;
}

interface Point {
  x: number;
  y: number;
}

/** A bend as the canvas wants it: how far along the straight line it lies, and how far to the side. */
function bendOf(from: Point, to: Point, { x, y }: Point): { along: number; aside: number } {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  return {
    along: ((x - from.x) * dx + (y - from.y) * dy) / length ** 2,
    aside: ((y - from.y) * dx - (x - from.x) * dy) / length,
  };
}

/** Draws who uses whom in layers, across or downwards, whichever lets the boxes be larger. Arrows go round boxes. */
export function drawArrows(container: HTMLElement, arrows: readonly Arrow[], onSelect: (id: string) => void): Core {
  const names = [...new Set(arrows.flatMap(({ from, to }) => [from, to]))];
  // Names are the users' text, so the libraries get numbers instead.
  const idOf = (name: string): string => `n${names.indexOf(name)}`;
  const layOut = (rankdir: "LR" | "TB") => {
    const graph = new dagre.graphlib.Graph({ multigraph: true });
    graph.setGraph({ rankdir, nodesep: 16, edgesep: 12, ranksep: rankdir === "LR" ? 80 : 36 });
    for (const name of names) graph.setNode(idOf(name), { width: widthOf(name), height: BOX_HEIGHT });
    for (const [index, { from, to }] of arrows.entries()) graph.setEdge(idOf(from), idOf(to), {}, `e${index}`);
    dagre.layout(graph);
    const { width = 1, height = 1 } = graph.graph();
    return { graph, zoom: Math.min(container.clientWidth / width, container.clientHeight / height, 1) };
  };
  const [across, downwards] = [layOut("LR"), layOut("TB")];
  const { graph: layout } = downwards.zoom > across.zoom ? downwards : across;

  const cy = createCanvas(container, [
    {
      selector: "edge",
      style: {
        width: 1.6,
        "curve-style": "unbundled-bezier",
        "edge-distances": "node-position",
        "control-point-weights": "data(along)",
        "control-point-distances": "data(aside)",
        "target-arrow-shape": "triangle",
        "arrow-scale": 1,
      },
    },
  ]);
  const boxes = names.map((name) => {
    const { x, y, width } = layout.node(idOf(name));
    return {
      data: { id: idOf(name), label: name, width },
      position: { x, y },
      classes: "dependent",
      selectable: false,
    };
  });
  const lines = arrows.map(({ id, from, to, isWeak }, index) => {
    const [source, target] = [idOf(from), idOf(to)];
    const points: Point[] = layout.edge(source, target, `e${index}`).points.slice(1, -1);
    const bends =
      source === target
        ? [{ along: 0.5, aside: 40 }]
        : points.map((point) => bendOf(layout.node(source), layout.node(target), point));
    const data = {
      source,
      target,
      arrow: id,
      along: bends.map(({ along }) => along),
      aside: bends.map(({ aside }) => aside),
    };
    return { data, classes: isWeak ? "indirect" : "" };
  });
  cy.add([...boxes, ...lines]);
  cy.on("tap", "edge", ({ target }) => onSelect(target.data("arrow")));
  fit(cy, 0.3);
  return cy;
}
