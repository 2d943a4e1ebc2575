import { HOLE, type KeyPlace } from "@codereach/model";
import type { Project } from "../framework.js";
import { blanked, derivePageLinks, type TemplateSyntax } from "../html/links.js";
import { positionsIn } from "../html/positions.js";

export const TEMPLATE = /\.(?:jinja2?|j2|djhtml)$|(?:^|\/)(?:templates?|jinja2)\/.*\.(?:html?|txt|xml|js|json|md)$/;
const PAGE = /\.(?:html?|djhtml|jinja2?|j2)$/;
export const EXPRESSION = /\{\{[^{]*?\}\}|\{%[^%]*(?:%(?!\})[^%{]*)*%\}/g;
export const COMMENT = /\{#[^#]*(?:#(?!\})[^#{]*)*#\}|\{%-?\s*(comment|verbatim|raw)\b[\s\S]*?(?:\{%-?\s*end\1\b|$)/g;

/** Django's template language and Jinja write expressions and comments alike. */
const syntax: TemplateSyntax = {
  expressions: EXPRESSION,
  comments: COMMENT,
  urlOf(written) {
    if (/\{%-?\s*(?:url|static)\s|\burl_for\(/.test(written)) return null;
    // The branches of a condition would read as one path.
    return /\{%/.test(written.split("?")[0] ?? "") ? [HOLE] : undefined;
  },
};

/**
 * Adds the requests of the templates' links and forms, and returns the names of routes that they ask for. `naming` is
 * a global pattern with indices, which is tried on each expression and whose first group is the name.
 */
export async function scanTemplates(project: Project, naming: RegExp): Promise<{ name: string; place: KeyPlace }[]> {
  const templates = await project.read([...project.paths.keys()].filter((path) => TEMPLATE.test(path)));
  derivePageLinks(project, new Map([...templates].filter(([path]) => PAGE.test(path))), syntax);
  return [...templates].flatMap(([path, text]) => {
    const [from, positionOf] = [project.findings.file(path), positionsIn(text)];
    return [...blanked(text, COMMENT).matchAll(EXPRESSION)].flatMap(({ 0: expression, index }) =>
      [...expression.matchAll(naming)].map(({ 1: name = "", indices }) => ({
        name,
        place: { from, site: positionOf(index + (indices?.[1]?.[0] ?? 0)) },
      })),
    );
  });
}

/** `url_for("name")`, as Flask and Starlette offer it. */
export const URL_FOR = /\burl_for\(\s*["']([\w.:-]+)["']\s*[,)]/dg;
