import type { Position } from "@codereach/model";
import type { Project } from "../framework.js";
import { blanked } from "../html/links.js";
import { positionsIn } from "../html/positions.js";
import { followMembers, type MemberRules, type Types } from "../templates/members.js";
import { fieldNamed, isClosed, methodNamed, type Shape } from "../typing/shapes.js";

export const SYNTAX = { comments: /\{\{-? ?\/\*[\s\S]*?(?:\*\/ ?-?\}\}|$)/g, expressions: /\{\{[\s\S]*?(?:\}\}|$)/g };

const HEAD = /^\{\{-?\s*(?:(else)\b\s*)?(?:(if|range|with|define|block|template|end)\b\s*(?:"([^"]*)")?)?\s*/;
const DECLARATION = /^(?:(\$\w*)\s*,\s*)?(\$\w+)\s*:?=/;
const STRING = /"(?:[^"\\]|\\.)*"|`[^`]*`/g;
/** `.`, `.Name.Other`, `$` or `$item.Name`. After a bracket, it continues a value whose type is not known. */
const PATH = /(?<![\w$.])(?:(\$\w*)(?:\.[A-Za-z_]\w*)*|(?:\.[A-Za-z_]\w*)+|\.(?!\w))/g;
const UNKNOWN: Types<Shape> = [null];

/** A template that a file defines or includes. */
export interface Named {
  name: string;
  at: Position;
}

/** The variables of a block, among which the dot is one. */
type Variables = Map<string, Types<Shape>>;

const rulesOf = ({ program }: Project): MemberRules<Shape> => ({
  find({ class: id, isContainer, entries }, name) {
    if (entries) return { type: entries.find(([key]) => key === name)?.[1] ?? null };
    const found = id && !isContainer ? (fieldNamed(program, id, name) ?? methodNamed(program, id, [name])) : undefined;
    return found && { symbol: found.id, type: found.shape };
  },
  isClosed: ({ class: id, isContainer }) => id !== undefined && !isContainer && isClosed(program, id),
  spellings: (name) => [name],
});

/** Follows the dot through a file. `given` has the data of each template, or with no name that of the file itself. */
export function readActions(
  project: Project,
  page: { path: string; text: string },
  given: (name?: string) => Types<Shape>,
  records: boolean,
): { defined: Named[]; included: (Named & { data: Types<Shape> })[] } {
  const [from, positionOf, rules] = [project.findings.file(page.path), positionsIn(page.text), rulesOf(project)];
  const findings = records ? project.findings : undefined;
  const startingWith = (data: Types<Shape>): Variables =>
    new Map([
      [".", data],
      ["$", data],
    ]);

  /** Returns the types of the value, when the pipeline is a single path. */
  const read = (pipeline: string, offset: number, variables: Variables): Types<Shape> => {
    let result = UNKNOWN;
    for (const { 0: whole, 1: root, index } of blanked(pipeline, STRING).matchAll(PATH)) {
      const steps = Array.from(whole.matchAll(/(?<=\.)\w+/g), (it) => ({
        name: it[0],
        at: positionOf(offset + index + it.index),
      }));
      const start = pipeline[index - 1] === ")" ? undefined : variables.get(root ?? ".");
      const types = followMembers(findings, from, start ?? UNKNOWN, steps, rules);
      if (whole === pipeline.trim()) result = types;
    }
    return result;
  };

  const found: ReturnType<typeof readActions> = { defined: [], included: [] };
  const top = startingWith(given());
  const open: Variables[] = [];
  for (const { 0: action, index } of blanked(page.text, SYNTAX.comments).matchAll(SYNTAX.expressions)) {
    const [head = "", otherwise, word, name] = HEAD.exec(action) ?? [];
    if (otherwise || word === "end") open.pop();
    const outer = open.at(-1) ?? top;
    const rest = action.slice(head.length).replace(/-?\}\}$/, "");
    const [declaration = "", key, variable] = DECLARATION.exec(rest) ?? [];
    const data = read(rest.slice(declaration.length), index + head.length + declaration.length, outer);
    if (name !== undefined && (word === "define" || word === "block" || word === "template")) {
      const named = { name, at: positionOf(index + action.indexOf('"') + 1) };
      if (word !== "define") found.included.push({ ...named, data });
      if (word !== "template") found.defined.push(named);
      if (word !== "template") open.push(startingWith(given(name)));
      continue;
    }
    const opens = otherwise !== undefined || (word !== undefined && word !== "end");
    const variables = opens ? new Map(outer) : outer;
    const value =
      word === "range" ? data.map((it) => (it?.isContainer && it.class ? { class: it.class } : null)) : data;
    if (word === "range" || word === "with") variables.set(".", value);
    if (key) variables.set(key, UNKNOWN);
    if (variable) variables.set(variable, value);
    if (opens) open.push(variables);
  }
  return found;
}
