export interface ChartNode {
  /** Nodes with one key are one node. */
  key: string;
  label: string;
}

export interface ChartEdge {
  from: ChartNode;
  to: ChartNode;
  label?: string;
  /** Drawn dotted. */
  uncertain?: boolean;
}

/** Mermaid itself refuses more than 500 edges, and a reader gives up sooner. */
const MAX_CHART_EDGES = 150;
const MAX_LABEL = 80;

/** Anything that Mermaid, HTML or Markdown could read as syntax becomes an entity, so a name stays text. */
export function mermaidText(text: string): string {
  const characters = [...text.replace(/\p{Cc}+/gu, " ")];
  const short = characters.length > MAX_LABEL ? `${characters.slice(0, MAX_LABEL - 1).join("")}…` : characters.join("");
  return `"${short.replace(/[^\p{L}\p{N} ./_,()…-]/gu, (char) => `#${char.codePointAt(0)};`) || " "}"`;
}

/** A Mermaid flowchart of the first `most` edges. `focus` is drawn bold, and even when it has no edge. */
export function flowchart(
  edges: readonly ChartEdge[],
  {
    focus,
    direction = "LR",
    most = MAX_CHART_EDGES,
  }: { focus?: ChartNode; direction?: "LR" | "BT"; most?: number } = {},
): string {
  const ids = new Map<string, string>();
  const nodes: string[] = [];
  const idOf = ({ key, label }: ChartNode): string => {
    const id = ids.get(key) ?? `n${ids.size}`;
    if (!ids.has(key)) nodes.push(`${id}[${mermaidText(label)}]`);
    ids.set(key, id);
    return id;
  };
  const styles = focus ? [`style ${idOf(focus)} stroke-width:3px`] : [];
  const arrows = edges.slice(0, most).map(({ from, to, label, uncertain }) => {
    return `${idOf(from)} ${uncertain ? "-.->" : "-->"}${label ? `|${mermaidText(label)}|` : ""} ${idOf(to)}`;
  });
  if (edges.length > most) nodes.push(`more[${mermaidText(`and ${edges.length - most} more links`)}]`);
  return [`flowchart ${direction}`, ...[...nodes, ...arrows, ...styles].map((line) => `  ${line}`)].join("\n");
}
