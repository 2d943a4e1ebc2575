import type { Project } from "../framework.js";
import { classesOf } from "../typing/classes.js";
import { perProject } from "../typing/memo.js";
import { doubtWord, missWord, useWord } from "../typing/uses.js";
import { partOf, type Word } from "../typing/written.js";
import { modelsOf, relationKey, relationName, USER } from "./models.js";

/** What every model has, and the comparisons that may follow a relation. */
const BUILT_IN = /^(?:pk|id|\w+_ptr(?:_id)?|i?exact|in|isnull|[gl]te?|range|i?contains|i?(?:starts|ends)with)$/;

/** The names that some query adds to its rows. One of them may have taken the place of a field. */
const annotationsOf = perProject(({ program: { code } }) => {
  const keywords = ["annotate", "alias", "values", "aggregate"]
    .flatMap((name) => code.sitesNamed(name))
    .flatMap(({ fact }) => Object.keys(fact.named ?? {}));
  const prefetched = code
    .sitesNamed("Prefetch")
    .flatMap(({ fact }) => (fact.named?.to_attr?.kind === "text" ? fact.named.to_attr.value : []));
  return new Set([...keywords, ...prefetched]);
});

/** Records a name that is neither a field nor a relation of a model. It may have been either before a change. */
export function missOnModel(project: Project, model: string, word: Word): void {
  if (BUILT_IN.test(word.text) || annotationsOf(project).has(word.text)) return;
  const models = modelsOf(project);
  project.findings.key(relationKey("use", relationName(model, word.text), word));
  if (model === USER) return;
  const record = models.lacks(model, word.text) ? missWord : doubtWord;
  record(project, word);
  if (word.text.endsWith("_id")) record(project, partOf(word, 0, word.text.slice(0, -3)));
}

/** Records the field or the relation that a name means, and returns the model behind it. Null means that it is neither. */
export function useField(project: Project, model: string, word: Word): string | undefined | null {
  const models = modelsOf(project);
  const fields = models.fieldsOf(model);
  const byColumn = word.text.endsWith("_id") ? fields.get(word.text.slice(0, -3)) : undefined;
  const field =
    fields.get(word.text) ?? (byColumn?.target === undefined && byColumn?.type !== "ForeignKey" ? undefined : byColumn);
  if (field) {
    useWord(project, partOf(word, 0, field.name), field.fact.id);
    return field.target;
  }
  const reverse = models
    .reversesOf(model)
    .find(({ accessor, queryName }) => word.text === queryName || word.text === accessor);
  if (reverse) project.findings.key(relationKey("use", relationName(reverse.target, word.text), word));
  return reverse ? reverse.source : null;
}

/**
 * Follows a path such as `-owner__profile__created__lt`. Without a model, each part may be any field of its name.
 * With `takesMembers`, a part may also be a method or a property.
 */
export function useLookup(project: Project, start: string | undefined, word: Word, takesMembers = false): void {
  if (!/^[-^=@$]?[A-Za-z_][\w.]*$/.test(word.text)) return;
  let model = start;
  for (const { 0: text, index } of word.text.matchAll(/(?<=^|\W|[^\W_]__)(?:_?[^\W_])+/g)) {
    const part = partOf(word, index, text);
    if (!model) {
      if (modelsOf(project).fieldNames.has(text)) doubtWord(project, part);
      continue;
    }
    const next = useField(project, model, part);
    const member = next === null && takesMembers && model !== USER && classesOf(project).member(model, text);
    // An attribute that only a method assigns is no column.
    const isDeclared = member && (project.program.code.function(member) ?? classesOf(project).fields(model).get(text));
    if (isDeclared) useWord(project, part, member);
    else if (next === null) missOnModel(project, model, part);
    if (!next) return;
    model = next;
  }
}
