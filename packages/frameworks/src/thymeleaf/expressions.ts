import { templateKey } from "@codereach/model";
import type { Project } from "../framework.js";
import { type Attribute, attributesOf, blanked, HTML_COMMENT, TAG } from "../html/links.js";
import { positionsIn } from "../html/positions.js";
import { getterNames, readableProperty } from "../jvm/properties.js";
import { followMembers, type MemberRules, type Types } from "../templates/members.js";
import { isClosed, type Shape } from "../typing/shapes.js";
import { type Model, templateName } from "./views.js";

/** `${...}` or `*{...}`, perhaps with double braces or with one expression inside it. */
const EXPRESSION = /([$*])\{((?:[^{}]|\{[^{}]*\})*)\}/g;
const PATH = /(?<![\w$#@])(\.?)[A-Za-z_]\w*(?:\(\))?(?:\??\.[A-Za-z_]\w*(?:\(\))?)*/g;
const WORDS =
  /^(?:and|or|not|eq|ne|neq|lt|le|gt|ge|div|mod|null|true|false|new|matches|instanceof|T|param|session|application)$/;
const OF_EVERY_OBJECT = /^(?:class|getClass|toString|equals|hashCode|ordinal)$/;
const INLINE = /\[[[(](?:(?!\[[[(])[^\n])*?[\])]\]/g;
const INCLUDING = /^(?:th:(?:replace|insert|include)|layout:decorat(?:e|or))$/;
const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
/** The variable under which `th:object` keeps its selection. */
const SELECTED = "*";
const MAX_NESTING = 200;

type Variables = ReadonlyMap<string, Types<Shape>>;

/** Records the members that a template uses and the templates that it includes. */
export function scanTemplate({ program, findings }: Project, path: string, text: string, model: Model): void {
  const [from, positionOf] = [findings.file(path), positionsIn(text)];
  const rules: MemberRules<Shape> = {
    find(shape, name) {
      if (shape.isContainer) return { type: /^(?:get)?content$/i.test(name) ? shape : null };
      if (OF_EVERY_OBJECT.test(name)) return { type: {} };
      const found = shape.class === undefined ? undefined : readableProperty(program, shape.class, name);
      return shape.class ? found && { symbol: found.id, type: found.shape } : { type: {} };
    },
    isClosed: (shape) => shape.class !== undefined && isClosed(program, shape.class),
    spellings: (name) => (/^(?:get|is)[A-Z]/.test(name) ? [name] : getterNames(name)),
  };

  /** Returns the types of the value, when the text is a single path. */
  const read = (written: string, offset: number, variables: Variables): Types<Shape> => {
    const results: Types<Shape>[] = [];
    for (const { 1: sign, 2: body = "", index } of written.matchAll(EXPRESSION)) {
      const start = offset + index + 2;
      read(body, start, variables);
      // What is left out: strings, inner expressions, class names, and the methods of utilities such as `#lists`.
      const plain = blanked(body, /'[^']*'|_*[$*]\{[^{}]*\}_*|\bT\([^()]*\)|#\w+(?:\.\w+)?/g);
      for (const { 0: whole, 1: dot, index: at } of plain.matchAll(PATH)) {
        const steps = Array.from(whole.matchAll(/\w+/g), (it) => ({
          name: it[0],
          at: positionOf(start + at + it.index),
        }));
        const root = dot ? "" : (steps[0]?.name ?? "");
        if (WORDS.test(root)) continue;
        const isSelected = sign === SELECTED && !dot && variables.has(SELECTED);
        const types = variables.get(isSelected ? SELECTED : root) ?? [null];
        const found = followMembers(findings, from, types, isSelected || dot ? steps : steps.slice(1), rules);
        results.push(whole === body.trim() ? found : [null]);
      }
    }
    return results.length === 1 ? (results[0] ?? [null]) : [null];
  };

  /** The variables inside an element, after its attributes in the order in which Thymeleaf takes them. */
  const enter = (attributes: Attribute[], outer: Variables): Variables => {
    const variables = new Map(outer);
    const rank = ({ name }: Attribute): number => ["th:with", "th:object", "th:each"].indexOf(name);
    for (const { name, value, offset } of attributes.toSorted((a, b) => rank(b) - rank(a))) {
      if (name === "th:with") {
        for (const { 0: part, index } of value.matchAll(/(?:[^,{]|\{[^{}]*\})+/g))
          variables.set(part.split("=")[0]?.trim() ?? "", read(part, offset + index, variables));
        continue;
      }
      const types = read(value, offset, variables);
      const [item, status] = value.split(":")[0]?.match(/\w+/g) ?? [];
      if (name === "th:object") variables.set(SELECTED, types);
      else if (name === "th:fragment") for (const it of value.match(/\w+/g)?.slice(1) ?? []) variables.set(it, [null]);
      else if (name === "th:each" && item) {
        variables.set(
          item,
          types.map((it) => (it?.isContainer && it.class ? { class: it.class } : null)),
        );
        variables.set(status ?? `${item}Stat`, [{}]);
      } else if (INCLUDING.test(name)) {
        const included = templateName(value.replace(/^\s*~\{([\s\S]*)\}\s*$/, "$1").replace(/\([\s\S]*/, ""));
        if (included && included !== "this")
          findings.key(templateKey("use", `${included}.html`, { from, site: positionOf(offset) }));
      }
    }
    return variables;
  };

  // What stands between `<!--/*/` and `/*/-->` is a comment only to a browser.
  const visible = blanked(blanked(text, /<!--\/\*\/|\/\*\/-->/g), HTML_COMMENT);
  const open: { tag: string; variables: Variables }[] = [];
  const current = (): Variables => open.at(-1)?.variables ?? model;
  const readInline = (start: number, end: number): void => {
    for (const { 0: inline, index } of visible.slice(start, end).matchAll(INLINE))
      read(inline, start + index, current());
  };
  let done = 0;
  for (const { 0: whole, 1: tag = "", 2: rest = "", index } of visible.matchAll(TAG)) {
    readInline(done, index);
    done = index + whole.length;
    const closed = open.findLastIndex((it) => `/${it.tag}` === tag);
    if (closed >= 0) open.length = closed;
    if (tag.startsWith("/")) continue;
    const attributes = [...attributesOf(rest, index + 1 + tag.length).values()]
      .map((it) => ({ ...it, name: it.name.replace(/^data-(th|layout)-/, "$1:") }))
      .filter(({ name }) => /^(?:th|layout):/.test(name));
    const variables = attributes.length > 0 ? enter(attributes, current()) : current();
    if (!rest.endsWith("/") && !VOID.test(tag) && open.length < MAX_NESTING) open.push({ tag, variables });
  }
  readInline(done, visible.length);
}
