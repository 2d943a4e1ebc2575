import { type EdgeRow, fileId, groupBy, pathOfId, type SymbolRow } from "@codereach/model";
import type { Comparison } from "../changes/comparison.js";
import { type LineMap, mapLines, NO_COMMON_LINES } from "../changes/line-map.js";
import { ownerOf, supertypesOf } from "../inheritance.js";
import { placeKey } from "../rows.js";
import { type Use, usesOf } from "../uses.js";
import { type Evidence, type Finding, fateOf } from "./finding.js";

/** The edges of the files whose rows differ, with those of templates and settings, which a comparison leaves out. */
async function edgesOf({ repo, comparable, ...sides }: Comparison, which: "base" | "head"): Promise<EdgeRow[]> {
  const { graph, files, edges, texts } = sides[which];
  const others = comparable.filter((path) => files.has(path) && !texts.has(path));
  return [...edges, ...(await graph.edgesIn(others.map((path) => ({ repo, path }))))];
}

async function lineMapOf({ repo, base, head, edited, lineMap }: Comparison, path: string): Promise<LineMap> {
  if (!edited.has(path) || head.texts.has(path)) return lineMap(path, path);
  const [before, after] = await Promise.all(
    [base, head].map(async ({ graph }) => (await graph.texts([{ repo, path }])).get(fileId(repo, path))),
  );
  return before && after ? mapLines(before, after) : NO_COMMON_LINES;
}

async function mayBeInherited({ comparison, base, head }: Evidence, member: SymbolRow): Promise<boolean> {
  const [type] = await head.load([comparison.headIdOf((await ownerOf(base, member))?.id ?? "") ?? ""]);
  return type !== undefined && (await supertypesOf(head, type)).isOpen;
}

/** Names in queries, templates and settings that a framework followed before the change, and no longer can. */
export async function lostNames(evidence: Evidence): Promise<Finding[]> {
  const { comparison, changes } = evidence;
  const { repo, head } = comparison;
  const uses = usesOf(await edgesOf(comparison, "head"));
  const placeOf = ({ edge, site }: Use): string => placeKey(edge, site);
  const isFollowed = ({ edge, site }: Use): boolean => edge.resolution === "resolved" && site.form !== "implicit";
  const followed = new Set(uses.filter(isFollowed).map(placeOf));
  const lost = uses.filter(
    (use) =>
      use.edge.resolution === "unresolved" &&
      (use.site.form === "missing" || head.files.get(use.edge.path)?.language === null) &&
      !followed.has(placeOf(use)),
  );
  if (lost.length === 0) return [];
  const wordOf = ({ edge, site }: Use): string => `${edge.path}\n${site.name}`;
  const namesakes = groupBy(usesOf(await edgesOf(comparison, "base")), wordOf);

  const findings: Finding[] = [];
  for (const [path, inFile] of groupBy(lost, ({ edge }) => edge.path)) {
    const { toBase } = await lineMapOf(comparison, path);
    for (const use of inFile) {
      const { edge, site } = use;
      const line = toBase(site.line);
      const earlier = (namesakes.get(wordOf(use)) ?? []).filter((it) =>
        line ? it.site.line === line : it.edge.from === (comparison.baseIdOf(edge.from) ?? edge.from),
      );
      if (earlier.some((it) => it.edge.resolution === "unresolved")) continue;
      const exact = earlier.filter((it) => line && it.site.column === site.column);
      const target = (exact.length > 0 ? exact : earlier).find((it) => it.edge.resolution === "resolved")?.edge.to;
      const cause = target ? changes.ofBefore(target) : undefined;
      if (!target || !cause?.before) continue;
      const isGone = comparison.headIdOf(target) !== target;
      const isMissing = site.form === "missing";
      // Any other use may only have lost the type of what it is read from.
      if (!isMissing && (cause.implied || cause.before.id !== target || cause.after?.name === cause.before.name))
        continue;
      const isDoubtful =
        Boolean(head.files.get(pathOfId(target))?.problem) ||
        (!isMissing && (await mayBeInherited(evidence, cause.before)));
      findings.push({
        kind: "UNRESOLVED",
        at: { repo, path, ...site },
        userId: edge.from,
        cause,
        reason: isGone ? `${fateOf(cause)}.` : `${fateOf(cause)}, and ${site.name} no longer leads to it.`,
        certainty: isDoubtful ? "POSSIBLE" : "RESOLVED",
      });
    }
  }
  return findings;
}
