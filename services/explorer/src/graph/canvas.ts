import cytoscape, { type Core, type StylesheetJson } from "cytoscape";

export const MARGIN = 24;
export const BOX_HEIGHT = 26;
const LETTER = 7.2;
const KINDS = ["changed", "broken", "dependent", "test", "group"];

export const widthOf = (label: string): number => Math.max(70, label.length * LETTER + 16);

/** A canvas cannot use the page's colours by name, so they are read again when the theme changes. */
function styleOf(own: StylesheetJson): StylesheetJson {
  const colour = (name: string): string =>
    getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  const font = { "font-size": 12, "font-family": "system-ui, sans-serif" };
  const arrows = (name: string) => ({
    "line-color": colour(name),
    "source-arrow-color": colour(name),
    "target-arrow-color": colour(name),
  });
  return [
    {
      selector: "node",
      style: {
        ...font,
        label: "data(label)",
        shape: "round-rectangle",
        width: "data(width)",
        height: BOX_HEIGHT,
        color: colour("text"),
        "text-valign": "center",
        "border-width": 1.5,
      },
    },
    ...KINDS.map((kind) => ({
      selector: `.${kind}`,
      style: { "border-color": colour(kind), "background-color": colour(`${kind}-fill`) },
    })),
    { selector: ".group", style: { "border-style": "dashed" } },
    { selector: "node:selected", style: { "border-width": 3, "font-weight": "bold" } },
    { selector: "edge", style: { ...arrows("line"), width: 1.3, "arrow-scale": 0.8 } },
    { selector: "edge.indirect", style: { "line-style": "dashed" } },
    ...own,
    { selector: "edge:selected", style: { ...arrows("link"), width: 3 } },
  ];
}

/** The boxes and arrows that every graph of the explorer and of the HTML report is drawn with. */
export function createCanvas(container: HTMLElement, own: StylesheetJson): Core {
  const cy = cytoscape({
    container,
    style: styleOf(own),
    minZoom: 0.1,
    maxZoom: 2,
    autoungrabify: true,
    boxSelectionEnabled: false,
  });
  const theme = matchMedia("(prefers-color-scheme: dark)");
  const restyle = (): void => void cy.style(styleOf(own));
  theme.addEventListener("change", restyle);
  cy.on("destroy", () => theme.removeEventListener("change", restyle));
  return cy;
}

/** Shows all of the graph, or its top left part where that would take a zoom below `least`. */
export function fit(cy: Core, least: number): void {
  cy.fit(undefined, MARGIN);
  const zoom = Math.min(Math.max(cy.zoom(), least), 1.1);
  const box = cy.elements().boundingBox();
  const start = (room: number, size: number, from: number): number =>
    Math.max((room - size * zoom) / 2, MARGIN) - from * zoom;
  cy.viewport({ zoom, pan: { x: start(cy.width(), box.w, box.x1), y: start(cy.height(), box.h, box.y1) } });
}
