import type { Framework } from "../framework.js";
import { derivePageLinks } from "../html/links.js";

const PAGE = /\.(?:html?|gohtml|tmpl|gotmpl|tpl)$/;
/** An action that only Go's templates have, which tells them from other pages. */
const ACTION = /\{\{-?\s*(?:[.$]|(?:define|template|block|range|end)\b)/;
const SYNTAX = { comments: /\{\{-? ?\/\*[\s\S]*?(?:\*\/ ?-?\}\}|$)/g, expressions: /\{\{[\s\S]*?(?:\}\}|$)/g };

export const goTemplates: Framework = {
  packages: [],
  async derive(project) {
    const pages = [...(await project.read([...project.paths.keys()].filter((path) => PAGE.test(path))))];
    derivePageLinks(project, new Map(pages.filter(([, text]) => ACTION.test(text))), SYNTAX);
  },
};
