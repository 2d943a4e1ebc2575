/** One box of a graph that opens level by level. Its children use it, or in a group belong to it. */
export interface GraphNode {
  id: number;
  label: string;
  kind: "changed" | "broken" | "dependent" | "test" | "group";
  /** Reached through an interface or a key, or only possibly. */
  indirect: boolean;
  children: this[];
}

/** What a review's HTML report hands to its script. */
export interface ReportNode extends GraphNode {
  notes: string[];
  sites: { place: string; url: string | null; code: string }[];
}
