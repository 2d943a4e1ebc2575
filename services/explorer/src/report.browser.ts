// The script of a review's HTML report. It writes the report's data into the page only as text.
import type { ReportNode } from "@codereach/operations";
import { drawTree } from "./graph/tree-graph.js";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  textContent: string,
  more: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElement => Object.assign(document.createElement(tag), { textContent }, more);

function showDetail({ label, notes, sites }: ReportNode): void {
  byId("detail").replaceChildren(
    element("h3", label),
    ...notes.map((note) => element("p", note)),
    ...sites.flatMap(({ place, url, code }) => [
      url ? element("a", place, { className: "place", href: url }) : element("span", place, { className: "place" }),
      ...(code ? [element("pre", code)] : []),
    ]),
  );
}

const graph = drawTree<ReportNode>(byId("graph"), JSON.parse(byId("tree").textContent ?? "[]"), showDetail);

byId("fit").addEventListener("click", graph.fit);
document.addEventListener("click", ({ target }) => {
  const id = target instanceof HTMLElement ? target.dataset.node : undefined;
  if (id === undefined) return;
  graph.reveal(Number(id));
  byId("graph").scrollIntoView({ block: "center" });
});
