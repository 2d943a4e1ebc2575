import type { GraphNode } from "@codereach/operations";
import type { ElementDefinition } from "cytoscape";
import { createCanvas, fit, MARGIN, widthOf } from "./canvas.js";

const GAP = 44;
const ROW = 36;
const ROWS_AT_FIRST = 16;

export interface TreeGraph {
  /** Opens the way to a node, and selects it. */
  reveal(id: number): void;
  fit(): void;
  destroy(): void;
}

function shortLabel({ label, kind }: GraphNode): string {
  const most = kind === "test" ? 22 : 32;
  if (label.length <= most) return label;
  return kind === "test" ? `${label.slice(0, most - 1)}…` : `…${label.slice(1 - most)}`;
}

/** The open part of a forest from left to right, with a column for each level. */
function elementsOf(roots: readonly GraphNode[], open: ReadonlySet<number>): ElementDefinition[] {
  const boxes: { node: GraphNode; label: string; column: number; y: number }[] = [];
  const edges: ElementDefinition[] = [];
  const widths: number[] = [];
  let row = 0;
  const place = (node: GraphNode, column: number): void => {
    const shown = open.has(node.id) ? node.children : [];
    const label = (node.children.length > shown.length ? "+ " : "") + shortLabel(node);
    widths[column] = Math.max(widths[column] ?? 0, widthOf(label));
    boxes.push({ node, label, column, y: (shown.length > 0 ? row : row++) * ROW });
    for (const child of shown) {
      place(child, column + 1);
      edges.push({
        data: { source: `n${node.id}`, target: `n${child.id}` },
        classes: child.indirect ? "indirect" : "",
      });
    }
  };
  for (const root of roots) place(root, 0);
  const middleOf = (column: number): number =>
    widths.slice(0, column).reduce((x, width) => x + width + GAP, (widths[column] ?? 0) / 2);
  const nodes = boxes.map(({ node, label, column, y }) => ({
    data: { id: `n${node.id}`, node: node.id, label, width: widths[column] },
    classes: node.kind,
    position: { x: middleOf(column), y },
  }));
  return [...nodes, ...edges];
}

/** Draws a forest that opens level by level. A click opens a box, and a second one folds it again. */
export function drawTree<Node extends GraphNode>(
  container: HTMLElement,
  roots: readonly Node[],
  onSelect: (node: Node) => void,
): TreeGraph {
  const byId = new Map<number, Node>();
  const parentOf = new Map<number, number>();
  const open = new Set<number>();
  const queue = [...roots];
  let rows = roots.length;
  for (const node of queue) {
    byId.set(node.id, node);
    for (const child of node.children) {
      parentOf.set(child.id, node.id);
      queue.push(child);
    }
    const parent = parentOf.get(node.id);
    const hasRoom = rows + node.children.length - 1 <= ROWS_AT_FIRST || node === roots[0];
    if (node.children.length > 0 && node.kind !== "group" && hasRoom && (parent === undefined || open.has(parent))) {
      open.add(node.id);
      rows += node.children.length - 1;
    }
  }

  const cy = createCanvas(container, [
    {
      selector: "edge",
      style: {
        "curve-style": "taxi",
        "taxi-direction": "rightward",
        "taxi-turn": 22,
        "source-arrow-shape": "triangle",
      },
    },
  ]);
  const boxOf = (id: number) => cy.getElementById(`n${id}`);
  const draw = (): void => {
    cy.elements().remove();
    cy.add(elementsOf(roots, open));
  };
  const select = (node: Node): void => {
    boxOf(node.id).select();
    onSelect(node);
  };
  cy.on("tap", "node", ({ target }) => {
    const node = byId.get(target.data("node")) as Node;
    if (node.children.length > 0 && (!open.has(node.id) || target.selected())) {
      if (!open.delete(node.id)) open.add(node.id);
      draw();
      const overflow = boxOf(node.id).outgoers("node").renderedBoundingBox().x2 + MARGIN - cy.width();
      if (overflow > 0) cy.panBy({ x: -overflow, y: 0 });
    }
    select(node);
  });
  draw();
  fit(cy, 0.75);

  return {
    reveal(id) {
      const node = byId.get(id);
      if (!node) return;
      for (let parent = parentOf.get(id); parent !== undefined; parent = parentOf.get(parent)) open.add(parent);
      draw();
      cy.zoom(1);
      cy.center(boxOf(id));
      select(node);
    },
    fit: () => fit(cy, 0),
    destroy: () => cy.destroy(),
  };
}
