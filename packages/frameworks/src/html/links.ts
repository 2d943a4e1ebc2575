import { concatenate, HOLE, type Position, requestKey, type StringWithHoles } from "@codereach/model";
import type { Project } from "../framework.js";
import { positionsIn } from "./positions.js";

/** How a template language extends HTML. Its patterns are global. */
export interface TemplateSyntax {
  /** Matches what the engine replaces, such as `{{ name }}`. In a URL it is a hole. */
  expressions?: RegExp;
  /** Matches what the engine leaves out. Comments of HTML are always left out. */
  comments?: RegExp;
  /** An attribute with this prefix, such as `th:`, takes the place of the plain one. */
  attributePrefix?: string;
  /** Reads an attribute's value as it is written. Null says that it is no request, and undefined that it is read as usual. */
  urlOf?(written: string, attribute: string): StringWithHoles | null | undefined;
}

export interface PageLink {
  /** In upper case; null when it is not known. */
  method: string | null;
  url: StringWithHoles;
  at: Position;
}

export interface Attribute {
  name: string;
  /** Its value, with a mark for each character of an expression. */
  value: string;
  offset: number;
}

/** No page holds it. */
const MARK = "\0";
export const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
export const TAG = /<(\/?[a-z][\w:-]*)(?![\w:-])((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)>/gi;
const ATTRIBUTE = /(?<![\w:@.-])([\w:@.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))/dg;
const HTMX_REQUEST = /^(?:data-)?hx-(get|post|put|patch|delete)$/;
/** The page itself, another scheme, or another site. */
const ELSEWHERE = /^(?:$|[#?]|[a-z][a-z\d+.-]*:|\/\/)/i;

/** Overwrites each match, so that offsets stay as they are. */
export const blanked = (text: string, pattern: RegExp | undefined, filler = " "): string =>
  pattern ? text.replace(pattern, (match) => filler.repeat(match.length)) : text;

export function attributesOf(written: string, start: number, prefix = ""): Map<string, Attribute> {
  const attributes = new Map<string, Attribute>();
  for (const match of written.matchAll(ATTRIBUTE)) {
    const group = [2, 3].find((index) => match[index] !== undefined) ?? 4;
    const name = (match[1] ?? "").toLowerCase();
    const plain = name.startsWith(prefix) ? name.slice(prefix.length) : name;
    const offset = start + (match.indices?.[group]?.[0] ?? 0);
    if (plain !== name || !attributes.has(plain)) attributes.set(plain, { name, value: match[group] ?? "", offset });
  }
  return attributes;
}

const methodOf = (attribute: Attribute | undefined, usual: string | null): string | null =>
  attribute ? (/^[a-z]+$/i.test(attribute.value) ? attribute.value.toUpperCase() : null) : usual;

/** The requests that a page's links, forms and htmx attributes send to its own site. */
export function linksIn(text: string, syntax: TemplateSyntax = {}): PageLink[] {
  const masked = blanked(blanked(blanked(text, syntax.comments), syntax.expressions, MARK), HTML_COMMENT);
  const positionOf = positionsIn(text);
  const links: PageLink[] = [];
  const add = (attribute: Attribute | undefined, method: string | null): PageLink | undefined => {
    if (!attribute) return undefined;
    const { name, value, offset } = attribute;
    const own = syntax.urlOf?.(text.slice(offset, offset + value.length), name);
    const pieces = value.trim().split(MARK);
    const url = own ?? concatenate(pieces.flatMap((piece, index) => (index > 0 ? [HOLE, piece] : [piece])));
    const [start = ""] = url;
    if (own === null || (start !== HOLE && ELSEWHERE.test(start))) return undefined;
    // What a relative URL means depends on the route that shows the page.
    links.push({ method, url: start === HOLE || start.startsWith("/") ? url : [HOLE], at: positionOf(offset) });
    return links.at(-1);
  };
  let form: { method: string | null; link?: PageLink } | undefined;
  for (const { 1: written = "", 2: rest = "", index } of masked.matchAll(TAG)) {
    const tag = written.toLowerCase();
    const attributes = attributesOf(rest, index + 1 + tag.length, syntax.attributePrefix);
    if (tag === "a" || tag === "area") add(attributes.get("href"), "GET");
    else if (tag === "/form") form = undefined;
    else if (tag === "form") {
      const method = methodOf(attributes.get("method"), "GET");
      form = { method, link: add(attributes.get("action"), method) };
    } else if (form?.link && attributes.get("name")?.value === "_method") {
      // Servers read this field in place of the methods that a form cannot send.
      form.link.method = methodOf(attributes.get("value"), null);
    }
    add(attributes.get("formaction"), methodOf(attributes.get("formmethod"), form?.method ?? null));
    for (const [name, attribute] of attributes) {
      const method = HTMX_REQUEST.exec(name)?.[1];
      if (method) add(attribute, method.toUpperCase());
    }
  }
  return links;
}

/** Adds the requests of pages, which are given as text by path. They are joined only to routes of their own repository. */
export function derivePageLinks(
  { findings }: Project,
  pages: ReadonlyMap<string, string>,
  syntax?: TemplateSyntax,
): void {
  for (const [path, text] of pages)
    for (const { method, url, at } of linksIn(text, syntax))
      findings.key(requestKey({ method, url, isTestClient: true }, { from: findings.file(path), site: at }));
}
