import { INHERITANCE_KINDS, type Sidelines, type SoughtNames } from "@codereach/model";
import type { Parameters } from "./connection.js";
import { idOf, MEMBERS, OWNED, USES } from "./patterns.js";
import { seekName, seekNode } from "./queries.js";
import {
  DECLARED,
  EDGE_ROW,
  edgeList,
  edgesOf,
  fileList,
  filesAround,
  filesOf,
  SYMBOL_ROW,
  symbolsOf,
} from "./row-lists.js";
import type { StoredEdge, StoredSymbol } from "./rows.js";
import { decode, keyOf } from "./text.js";
import { visible } from "./visibility.js";

// The part of a walk that reads what a search needs off its path, in the one graph `$home`.

/** A list of this length counts as cut. */
const MAX_ROWS = 2000;
const MAX_OUTLINES = 100;

/** Binds, among others, `promised`: the namesakes that an interface declares, whose uses the search reads too. */
export const FIND_SIDELINES = `
  CALL () {
    UNWIND $used AS key WITH key, $home AS graph
    ${seekNode("target", "CodeUnresolved", "id")("graph", "graph")}
    WITH target, graph MATCH (target)<-[e:${USES}]-(source) WHERE ${visible("e")}
    WITH e, source, target LIMIT ${MAX_ROWS}
    RETURN collect(${EDGE_ROW}) AS uses, collect(DISTINCT source) AS sources
  }
  CALL () {
    UNWIND $declared AS key WITH key, $home AS graph
    ${seekName("= key")("graph", "graph")}
    WITH n, e, graph WHERE ${visible("e")} WITH n, e LIMIT ${MAX_ROWS}
    RETURN collect(${SYMBOL_ROW}) AS namesakes, collect(CASE WHEN e.kind IN ['METHOD', 'FIELD'] THEN n END) AS members
  }
  CALL (members) {
    UNWIND members AS n MATCH (n)<-[:CONTAINS]-(owner)<-[own:CONTAINS]-()
    RETURN collect(DISTINCT owner) AS owners,
      collect(DISTINCT CASE WHEN own.kind IN ['INTERFACE', 'TYPE'] THEN n END) AS promised,
      collect(DISTINCT CASE WHEN own.kind IN ['INTERFACE', 'TYPE', 'CLASS'] THEN owner END) AS compared
  }
  CALL (promised, compared) {
    UNWIND CASE WHEN size(promised) > 0 THEN compared ELSE [] END AS own
    MATCH (own)-[:EXTENDS|IMPLEMENTS]->{0,4}(n:CodeSymbol)
    RETURN collect(DISTINCT n) AS types
  }
  CALL (promised) {
    UNWIND promised AS n MATCH (n)<-[:${USES}]-(user) WITH DISTINCT user LIMIT ${MAX_ROWS}
    RETURN collect(user) AS trusting
  }`;

/** One column. `classes` names a list of further nodes whose files are outlined. */
export const sidelineLists = (classes: string): string => `[
  uses,
  namesakes,
  COLLECT { UNWIND sources + owners + trusting AS n WITH DISTINCT n ${DECLARED} RETURN ${SYMBOL_ROW} },
  [n IN types | ${idOf("n")}],
  ${edgeList("types", `(n)-[e:${INHERITANCE_KINDS.join("|")}]->()`)},
  COLLECT {
    ${filesAround(`types + ${classes}`)} AND graph = $home
    WITH f LIMIT ${MAX_OUTLINES} ${MEMBERS}
    WITH f, n MATCH (n)<-[e:CONTAINS]-() WHERE ${OWNED}
    RETURN ${SYMBOL_ROW}
  },
  ${fileList("sources + trusting")}
]`;

export type StoredSidelines = [
  uses: StoredEdge[],
  namesakes: StoredSymbol[],
  symbols: StoredSymbol[],
  types: (string | null)[],
  inheritance: StoredEdge[],
  outlines: StoredSymbol[],
  files: [string][],
];

/** Without a graph, nothing is found. */
export const sidelineParameters = (home = "", names?: SoughtNames): Parameters => ({
  home,
  used: names?.used.map(keyOf) ?? [],
  declared: names?.declared.map(keyOf) ?? [],
});

export function sidelinesOf([
  uses,
  namesakes,
  symbols,
  types,
  inheritance,
  outlines,
  files,
]: StoredSidelines): Sidelines {
  return {
    uses: uses.length < MAX_ROWS ? edgesOf(uses) : null,
    namesakes: namesakes.length < MAX_ROWS ? symbolsOf(namesakes) : null,
    symbols: symbolsOf(symbols),
    types: types.filter((id) => id !== null).map(decode),
    inheritance: edgesOf(inheritance),
    outlines: symbolsOf(outlines),
    files: filesOf(files),
  };
}
