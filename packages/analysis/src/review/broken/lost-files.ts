import { allProfiles } from "@codereach/languages";
import {
  fileId,
  fileOfEdge,
  folderOf,
  groupBy,
  type ImportRules,
  parseKey,
  pathBelow,
  pathOfId,
} from "@codereach/model";
import { misuseCertainty, reviewRulesOf } from "../language-rules.js";
import { usesOf } from "../uses.js";
import { changeOfFile, type Evidence, type Finding, fateOf } from "./finding.js";
import { textAt, textsOf } from "./source-search.js";

/** Imports of a deleted file that is not code, such as a style sheet or a picture. */
export async function deletedFiles({ comparison }: Evidence): Promise<Finding[]> {
  const { repo, base, head, edited } = comparison;
  const deleted = [...edited].filter((path) => !head.files.has(path) && base.files.get(path)?.language === null);
  if (deleted.length === 0) return [];
  const findings: Finding[] = [];
  for await (const [path, lines] of textsOf(head, (file) => reviewRulesOf(file.path).neededFiles !== undefined)) {
    for (const { at, matches } of reviewRulesOf(path).neededFiles?.(path, lines) ?? []) {
      const lost = deleted.find(matches);
      if (!lost || [...head.files.keys()].some(matches)) continue;
      const [cause, reason] = [changeOfFile(comparison, lost), `${lost} was removed.`];
      const place = { at: { repo, path, ...at }, userId: fileId(repo, path) };
      findings.push({ ...place, kind: "UNRESOLVED", cause, reason, certainty: "RESOLVED" });
    }
  }
  return findings;
}

/** Imports whose file is still there, and that an edited alias or manifest no longer leads to it. */
export async function unmappedImports(evidence: Evidence): Promise<Finding[]> {
  const rules = allProfiles().flatMap((profile) => profile.review?.imports ?? []);
  const findings: Finding[] = [];
  for (const own of rules) {
    const configs = [...evidence.comparison.edited].filter(own.isConfig);
    if (configs.length > 0) findings.push(...lostAliases(evidence, configs));
    for (const path of configs) findings.push(...(await withdrawnSubpaths(evidence, own, path)));
  }
  return findings;
}

function lostAliases({ comparison }: Evidence, configs: string[]): Finding[] {
  const { repo, base, head } = comparison;
  const importsOf = ({ edges }: typeof base) => usesOf(edges.filter(({ kind }) => kind === "IMPORTS"));
  const earlier = groupBy(importsOf(base), ({ edge, site }) => `${edge.path}\n${site.name}`);
  const needed = new Set(head.graph.pin(repo).snapshot.needs.map(({ name }) => name));
  return importsOf(head).flatMap(({ edge, site }): Finding[] => {
    const was = earlier.get(`${edge.path}\n${site.name}`)?.[0]?.edge;
    if (edge.resolution === "resolved" || was?.resolution !== "resolved" || edge.to.startsWith("builtin:")) return [];
    const own = configs.filter((path) => reviewRulesOf(edge.path).imports?.isConfig(path));
    const isScript = (path: string): boolean => Boolean((head.files.get(path) ?? base.files.get(path))?.language);
    const above = own.filter((path) => pathBelow(folderOf(path), edge.path) !== null);
    const config = above.findLast((path) => !isScript(path)) ?? above.at(-1) ?? own[0];
    if (!config || !head.files.has(pathOfId(was.to)) || needed.has(parseKey(edge.to)?.package ?? "")) return [];
    const cause = changeOfFile(comparison, config);
    const reason = `${site.name} no longer leads to ${pathOfId(was.to)}. ${fateOf(cause)}.`;
    // Where no compiler reads the alias, a bundler's own settings may still have it. A script may leave it to a plug-in.
    const certainty = head.files.get(config)?.problem || isScript(config) ? "POSSIBLE" : misuseCertainty(edge.path);
    return [
      { kind: "UNRESOLVED", at: { repo, path: edge.path, ...site }, userId: edge.from, cause, reason, certainty },
    ];
  });
}

async function withdrawnSubpaths({ comparison }: Evidence, rules: ImportRules, manifest: string): Promise<Finding[]> {
  const { repo, base, head } = comparison;
  const [before, after] = [await textAt(base, repo, manifest), await textAt(head, repo, manifest)];
  if (!before || !after) return [];
  const isWithdrawn = rules.withdrawn(before.text, after.text);
  const ids = [...base.files.keys()].flatMap((path) => (pathBelow(folderOf(manifest), path) ? fileId(repo, path) : []));
  const uses = usesOf(await base.graph.incoming(ids, { kinds: ["IMPORTS"] })).filter(({ site }) =>
    isWithdrawn(site.name),
  );
  if (uses.length === 0) return [];
  const specifiers = new Set(uses.map(({ site }) => site.name));
  const importers = [...(await head.graph.files(uses.map(({ edge }) => fileOfEdge(edge)))).values()];
  const remaining = await head.graph.edgesIn(importers, { kinds: ["IMPORTS"] });
  const configs = await head.graph.texts([...head.files.values()].filter(({ path }) => rules.isConfig(path)));
  const cause = changeOfFile(comparison, manifest);
  return usesOf(remaining).flatMap(({ edge, site }): Finding[] => {
    if (!specifiers.has(site.name)) return [];
    const at = { ...fileOfEdge(edge), ...site };
    const isAliased = at.repo === repo && [...configs.values()].some(({ text }) => rules.aliases(text, site.name));
    const reason = `${manifest} no longer exports ${site.name}.`;
    return [
      { kind: "UNRESOLVED", at, userId: edge.from, cause, reason, certainty: isAliased ? "POSSIBLE" : "RESOLVED" },
    ];
  });
}
