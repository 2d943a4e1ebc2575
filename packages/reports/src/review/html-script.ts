/** Runs in the page. It draws the open part of the tree from left to right, and writes data into the page only as text. */
export const PAGE_SCRIPT = `
const roots = JSON.parse(document.getElementById("tree").textContent);
const container = document.getElementById("graph");
const panel = document.getElementById("detail");
const GAP = 44, LETTER = 7.2, ROW = 36, ROWS_AT_FIRST = 16, MARGIN = 24;
const byId = new Map(), parentOf = new Map(), open = new Set();

const queue = [...roots];
let rows = roots.length;
for (const node of queue) {
  byId.set(node.id, node);
  for (const child of node.children) parentOf.set(child.id, node), queue.push(child);
  const parent = parentOf.get(node.id);
  const hasRoom = rows + node.children.length - 1 <= ROWS_AT_FIRST || node === roots[0];
  if (node.children.length > 0 && node.kind !== "group" && hasRoom && (!parent || open.has(parent.id))) {
    open.add(node.id);
    rows += node.children.length - 1;
  }
}

function style() {
  const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue("--" + name).trim();
  const kind = (name) => ({ selector: "." + name, style: { "border-color": colour(name), "background-color": colour(name + "-fill") } });
  return [
    { selector: "node", style: { label: "data(label)", shape: "round-rectangle", width: "data(width)", height: 26, color: colour("text"),
      "font-size": 12, "font-family": "system-ui, sans-serif", "text-valign": "center",
      "border-width": 1.5 } },
    ...["changed", "broken", "dependent", "test", "group"].map(kind),
    { selector: ".group", style: { "border-style": "dashed" } },
    { selector: "node:selected", style: { "border-width": 3, "font-weight": "bold" } },
    { selector: "edge", style: { width: 1.3, "line-color": colour("line"), "curve-style": "taxi", "taxi-direction": "rightward",
      "taxi-turn": 22, "source-arrow-shape": "triangle", "source-arrow-color": colour("line"), "arrow-scale": 0.8 } },
    { selector: "edge.indirect", style: { "line-style": "dashed" } },
  ];
}

const cy = cytoscape({ container, style: style(), minZoom: 0.1, maxZoom: 2, autoungrabify: true, boxSelectionEnabled: false });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => cy.style(style()));

function shortLabel({ label, kind }) {
  const most = kind === "test" ? 22 : 32;
  if (label.length <= most) return label;
  return kind === "test" ? label.slice(0, most - 1) + "…" : "…" + label.slice(1 - most);
}

function draw() {
  const boxes = [], edges = [], widths = [];
  let row = 0;
  const place = (node, column) => {
    const shown = open.has(node.id) ? node.children : [];
    const label = (node.children.length > shown.length ? "+ " : "") + shortLabel(node);
    widths[column] = Math.max(widths[column] ?? 70, label.length * LETTER + 16);
    boxes.push({ node, label, column, y: (shown.length > 0 ? row : row++) * ROW });
    for (const child of shown) {
      place(child, column + 1);
      edges.push({ data: { source: "n" + node.id, target: "n" + child.id }, classes: child.indirect ? "indirect" : "" });
    }
  };
  for (const root of roots) place(root, 0);
  const middleOf = (column) => widths.slice(0, column).reduce((x, width) => x + width + GAP, widths[column] / 2);
  cy.elements().remove();
  cy.add(boxes.map(({ node, label, column, y }) => ({
    data: { id: "n" + node.id, node: node.id, label, width: widths[column] },
    classes: node.kind,
    position: { x: middleOf(column), y },
  })));
  cy.add(edges);
}

function fit(least) {
  cy.fit(undefined, MARGIN);
  const zoom = Math.min(Math.max(cy.zoom(), least), 1.1);
  const box = cy.elements().boundingBox();
  const start = (room, size, from) => Math.max((room - size * zoom) / 2, MARGIN) - from * zoom;
  cy.viewport({ zoom, pan: { x: start(cy.width(), box.w, box.x1), y: start(cy.height(), box.h, box.y1) } });
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function select(node) {
  cy.getElementById("n" + node.id).select();
  panel.replaceChildren(element("h3", node.label), ...node.notes.map((note) => element("p", note)));
  for (const { place, url, code } of node.sites) {
    const where = element(url ? "a" : "span", place);
    if (url) where.href = url;
    where.className = "place";
    panel.append(where, ...(code ? [element("pre", code)] : []));
  }
}

cy.on("tap", "node", ({ target }) => {
  const node = byId.get(target.data("node"));
  const wasSelected = target.selected();
  if (node.children.length > 0 && (!open.has(node.id) || wasSelected)) {
    if (!open.delete(node.id)) open.add(node.id);
    draw();
    const overflow = cy.getElementById("n" + node.id).outgoers("node").renderedBoundingBox().x2 + MARGIN - cy.width();
    if (overflow > 0) cy.panBy({ x: -overflow, y: 0 });
  }
  select(node);
});

document.addEventListener("click", ({ target }) => {
  const node = byId.get(Number(target.dataset.node));
  if (!node) return;
  for (let parent = parentOf.get(node.id); parent; parent = parentOf.get(parent.id)) open.add(parent.id);
  draw();
  cy.zoom(1);
  cy.center(cy.getElementById("n" + node.id));
  select(node);
  container.scrollIntoView({ block: "center" });
});
document.getElementById("fit").addEventListener("click", () => fit(0));

draw();
fit(0.75);
`;
