import type { Span, SymbolId } from "@codereach/model";
import type { Project } from "../framework.js";
import type { SourceText } from "../jvm/source-names.js";
import { followMembers, type MemberRules } from "../templates/members.js";
import { isClosed } from "../typing/shapes.js";
import { propertyOf } from "./property-paths.js";

const KEYWORD = "(?!(?:where|set|on|with|join|left|right|inner|outer|cross|order|group|having|from)\\b)";
/** `from Owner o`, `update Owner as o`, `join fetch o.pets p` and `, Pet p`. */
const DECLARATION = new RegExp(
  `(?:\\b(?:from|update|join(?:\\s+fetch)?)\\s+|,\\s*)([\\w.]+)(?:\\s+(?:as\\s+)?${KEYWORD}(\\w+))?`,
  "gi",
);
const PATH = /(?<![\w.:#'])[A-Za-z_]\w*(?:\.\w+)*/g;

export interface Query {
  from: SymbolId;
  text: string;
  /** Where it is written, or at least used. */
  span: Span;
  source: SourceText;
  /** The entity that a name means there. */
  entityNamed(name: string): SymbolId | undefined;
}

/** Records the entities and the properties that a query names. */
export function followQuery({ program, findings }: Project, { from, text, span, source, entityNamed }: Query): void {
  const [aliases, entities] = [new Map<string, SymbolId>(), new Map<string, SymbolId>()];
  const step = (type: SymbolId | undefined, name: string): SymbolId | undefined =>
    type && propertyOf(program, type, name)?.shape?.class;
  const unknown = new Set<string>();
  for (const [, written = "", alias] of text.matchAll(DECLARATION)) {
    const [root = "", ...names] = written.split(".");
    const entity = names.length === 0 ? entityNamed(root) : undefined;
    const type = entity ?? names.reduce(step, aliases.get(root));
    if (entity) entities.set(root, entity);
    else if (/^\p{Lu}\p{Ll}/u.test(root) && names.length === 0) unknown.add(root);
    if (alias && type) aliases.set(alias, type);
  }
  const rules: MemberRules<SymbolId> = {
    find(type, name) {
      const found = propertyOf(program, type, name);
      return found && { symbol: found.id, type: found.shape?.class ?? null };
    },
    isClosed: (type) => isClosed(program, type),
    spellings: (name) => [name],
  };
  const inSource = source
    .find(span, /"(?:[^"\\]|\\.)*"/gs)
    .flatMap(({ written, offset }) =>
      Array.from(written.matchAll(PATH), (match) => ({ written: match[0], offset: offset + match.index })),
    );
  for (const path of new Set(text.match(PATH))) {
    const [root = "", ...names] = path.split(".");
    const [entity, start] = [entities.get(path), aliases.get(root)];
    const places = inSource.filter(({ written }) => written === path);
    // A query that comes from a constant is used here, but is written elsewhere.
    if (places.length === 0) {
      const targets = names.map((name, index) => {
        const owner = names.slice(0, index).reduce(step, start);
        return owner && propertyOf(program, owner, name)?.id;
      });
      for (const to of [entity, ...targets])
        if (to) findings.reference(from, to, { ...span.start, name: path, form: "implicit" });
    }
    for (const { offset } of places) {
      const site = { ...source.positionOf(offset), name: path, form: "string" } as const;
      if (entity) findings.reference(from, entity, site);
      else if (unknown.has(path)) findings.possible(from, path, site);
      const steps = names.map((name, index) => ({
        name,
        at: source.positionOf(offset + [root, ...names.slice(0, index), ""].join(".").length),
      }));
      if (start) followMembers(findings, from, [start], steps, rules);
    }
  }
}
