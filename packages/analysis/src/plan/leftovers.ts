import { areRelatives } from "@codereach/languages";
import { byKeys, type Caveat, counted, fileId, occurrencesOf, type SymbolRow } from "@codereach/model";
import { withConsumers } from "../graph/packages/providers.js";
import { spokenName } from "../graph/uses/possible.js";
import { editRulesOf, syntaxOf } from "../review/language-rules.js";
import { nameOf, type Rows } from "../review/rows.js";
import { usesOf } from "../review/uses.js";
import type { Remark } from "./clashes.js";
import { isMember, keyOf, placeOf } from "./rename-edits.js";

const MAX_FILES = 500;

/** Where a symbol's name is written and the graph does not say what it means. `known` holds places accounted for. */
export async function leftovers(
  rows: Rows,
  target: SymbolRow,
  known: ReadonlySet<string>,
): Promise<{ possible: Remark[]; mentions: Remark[]; caveats: Caveat[] }> {
  if (target.kind === "FILE" || target.kind === "TEST") return { possible: [], mentions: [], caveats: [] };
  const name = spokenName(target);
  const graph = rows.graph.within([...withConsumers(rows.graph, [target.repo])]);
  const candidates = (await graph.reader.filesContaining([name])).sort(
    byKeys(
      ({ repo }) => (repo === target.repo ? "" : repo),
      ({ path }) => path,
    ),
  );
  const refs = candidates.slice(0, MAX_FILES);
  const [files, texts] = await Promise.all([graph.files(refs), graph.texts(refs)]);
  const language = rows.file(target)?.language;
  const ofLanguage = (wanted: typeof language) =>
    refs.filter(({ repo, path }) => files.get(fileId(repo, path))?.language === wanted);
  const code = language ? refs.filter(({ path }) => areRelatives(path, target.path)) : ofLanguage(language);
  const uses = usesOf(await rows.graph.edgesIn(language ? [...code, ...ofLanguage(null)] : code)).filter(
    ({ site }) => site.name === name,
  );
  const placesOf = (unresolved: boolean): Set<string> =>
    new Set(
      uses.filter(({ edge }) => (edge.resolution === "unresolved") === unresolved).map((use) => keyOf(placeOf(use))),
    );
  const [unresolved, explained] = [placesOf(true), placesOf(false)];
  for (const symbol of await rows.loadFiles(code)) explained.add(keyOf(nameOf(symbol)));

  // A name that is written as data may be part of a longer word, where no search for the whole word finds it.
  const asData = uses.filter(
    ({ edge, site }) =>
      site.form === "string" && (edge.resolution === "resolved" || !explained.has(keyOf(placeOf({ edge, site })))),
  );
  const followed = new Set(asData.map((use) => keyOf(placeOf(use))));
  const possible: Remark[] = asData
    .filter((use) => use.edge.resolution === "unresolved" && !known.has(keyOf(placeOf(use))))
    .map((use) => ({ at: placeOf(use), note: "Its target is unknown." }));
  const mentions: Remark[] = [];
  for (const ref of refs) {
    const id = fileId(ref.repo, ref.path);
    const [file, lines] = [files.get(id), texts.get(id)];
    for (const { within, ...position } of file && lines ? occurrencesOf(name, syntaxOf(ref.path), lines) : []) {
      const at = { ...ref, ...position };
      const key = keyOf(at);
      if (known.has(key) || followed.has(key) || (explained.has(key) && within === "code")) continue;
      if (!file?.language) mentions.push({ at, note: file?.role === "DOCUMENT" ? "document" : "other file" });
      else if (unresolved.has(key)) possible.push({ at, note: "Its target is unknown." });
      else if (within !== "code") mentions.push({ at, note: within });
      else if (file.problem) possible.push({ at, note: "Its file was not fully analysed." });
      else if (areRelatives(ref.path, target.path) && isMember(rows, target.id)) {
        const after = lines?.line(at.line).slice(at.column - 1 + name.length) ?? "";
        const isKey = editRulesOf(ref.path).afterMemberKey?.test(after);
        if (isKey) possible.push({ at, note: "A key or a named argument that may stand for it." });
      }
    }
  }
  const message = `Only the first ${MAX_FILES} of ${counted(candidates.length, "file")} that hold "${name}" were searched for mentions and possible uses.`;
  return { possible, mentions, caveats: candidates.length > MAX_FILES ? [{ code: "TRUNCATED", message }] : [] };
}
