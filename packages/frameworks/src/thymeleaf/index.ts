import type { Framework } from "../framework.js";
import { derivePageLinks } from "../html/links.js";
import { SPRING } from "../spring/library.js";
import { Settings } from "../spring/settings/settings.js";
import { linkSyntax } from "./links.js";

const TEMPLATE = /(?:^|\/)(?:resources|WEB-INF)\/(?:templates|views)\/(.+)\.html$/;

export const thymeleaf: Framework = {
  packages: SPRING,
  async derive(project) {
    const settings = await Settings.read(project);
    const pages = await project.read([...project.paths.keys()].filter((path) => TEMPLATE.test(path)));
    for (const [path, text] of pages)
      derivePageLinks(project, new Map([[path, text]]), linkSyntax(settings.contextPath(path)));
  },
};
