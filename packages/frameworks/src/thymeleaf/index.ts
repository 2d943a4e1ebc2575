import { templateKey } from "@codereach/model";
import type { Framework } from "../framework.js";
import { derivePageLinks } from "../html/links.js";
import { SPRING } from "../spring/library.js";
import { Settings } from "../spring/settings/settings.js";
import { scanTemplate } from "./expressions.js";
import { linkSyntax } from "./links.js";
import { deriveViews } from "./views.js";

const TEMPLATE = /(?:^|\/)(?:resources|WEB-INF)\/(?:templates|views)\/(.+)\.html$/;

export const thymeleaf: Framework = {
  packages: SPRING,
  async derive(project) {
    const { findings, paths, read } = project;
    const settings = await Settings.read(project);
    const models = deriveViews(project, settings);
    for (const [path, text] of await read([...paths.keys()].filter((it) => TEMPLATE.test(it)))) {
      const name = TEMPLATE.exec(path)?.[1] ?? "";
      findings.key(templateKey("serve", `${name}.html`, { from: findings.file(path), site: { line: 1, column: 1 } }));
      derivePageLinks(project, new Map([[path, text]]), linkSyntax(settings.contextPath(path)));
      scanTemplate(project, path, text, models.get(name) ?? new Map());
    }
  },
};
