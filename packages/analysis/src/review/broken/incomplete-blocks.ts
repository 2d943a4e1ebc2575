import { fileId, fileOfEdge, type ImplementationRules, offsetOf, type SymbolRow } from "@codereach/model";
import { nameOf, type Rows } from "../rows.js";
import { usesOf } from "../uses.js";
import type { Finding } from "./finding.js";

export interface IncompleteBlock {
  at: Finding["at"];
  /** The member of that name which does not fit, if the block has one. */
  nearest: SymbolRow | undefined;
}

/** Where a type implements an interface in blocks of their own, those that do not supply one of its members. */
export async function incompleteBlocks(
  rows: Rows,
  type: SymbolRow,
  member: SymbolRow,
  blockAround: NonNullable<ImplementationRules["blockAround"]>,
  fits: (supplied: SymbolRow) => boolean,
): Promise<IncompleteBlock[]> {
  const edges = await rows.graph.incoming([member.parent ?? ""], { kinds: ["IMPLEMENTS"] });
  const uses = usesOf(edges.filter(({ from }) => from === type.id));
  const found: IncompleteBlock[] = [];
  for (const use of uses) {
    const file = fileOfEdge(use.edge);
    const lines = (await rows.graph.texts([file])).get(fileId(file.repo, file.path));
    const block = lines && blockAround({ ...use, lines });
    if (!lines || !block) continue;
    const namesakes = (await rows.loadFiles([file])).filter((it) => {
      const offset = offsetOf(lines, nameOf(it));
      return it.name === member.name && offset > block.start && offset < block.end;
    });
    const [nearest] = namesakes;
    if (!namesakes.some(fits)) found.push({ at: nearest ? nameOf(nearest) : { ...file, ...use.site }, nearest });
  }
  return found;
}
