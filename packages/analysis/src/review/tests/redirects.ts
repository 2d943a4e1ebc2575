import { detailOf, groupBy, isFileId, type SymbolId, unique } from "@codereach/model";
import type { KeyUse } from "../../graph/keys/key-uses.js";
import type { Rows } from "../rows.js";
import type { Step } from "./steps.js";

/** From the code that names a URL to the route that runs it: a helper or two, the handler, and the route. */
const MAX_DISTANCE = 3;

/** The code that requests a route which runs this symbol, with a client that follows redirects. */
async function followersOf({ graph }: Rows, id: SymbolId): Promise<SymbolId[]> {
  const around = new Set([id]);
  for (let [frontier, distance] = [[id], 0]; frontier.length > 0 && distance < MAX_DISTANCE; distance++) {
    const edges = await graph.incoming(frontier, { kinds: ["CALLS", "REFERENCES"] });
    frontier = edges.map(({ from }) => from).filter((from) => !around.has(from) && around.add(from));
  }
  const links = await graph.keys.incoming([...around]);
  return unique(links.flatMap(({ use }) => (detailOf(use).followsRedirects ? use.from : [])));
}

/** A handler that names the URL of another route may redirect there, and then a client that follows runs both. */
export async function redirectSteps(rows: Rows, uses: readonly KeyUse[]): Promise<Step[]> {
  const inCode = uses.filter(({ edge, isAddressOnly }) => isAddressOnly && !isFileId(edge.from));
  const steps: Step[] = [];
  for (const [id, naming] of groupBy(inCode, ({ edge }) => edge.from)) {
    for (const user of await followersOf(rows, id))
      steps.push(...naming.map(({ edge }): Step => ({ used: edge.to, user, certainty: "POSSIBLE" })));
  }
  return steps;
}
