import type { Project } from "../framework.js";
import { joinPaths, pathTexts } from "../http/paths.js";
import { moduleOf, Settings } from "../spring/settings/settings.js";

const WEB_DESCRIPTOR = /(?:^|\/)WEB-INF\/web\.xml$/;
const SERVLET = /<servlet>((?:(?!<\/servlet>)[\s\S])*)/g;
const MAPPING = /<servlet-name>\s*([^<\s]+)\s*<\/servlet-name>\s*<url-pattern>\s*([^<\s]*)/g;
const RUNTIME = /jersey|resteasy|\.ws\.rs\./i;

function servletPaths(descriptor: string): string[] {
  const text = descriptor.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
  const servlets = [...text.matchAll(SERVLET)].map(([, body = ""]) => body).filter((body) => RUNTIME.test(body));
  return [...text.matchAll(MAPPING)].flatMap(([, name = "", pattern = ""]) =>
    servlets.some((body) => body.includes(name)) ? pattern : [],
  );
}

/** Finds what stands before the paths of a file's resources: its own service's root, or else the repository's only one. */
export async function rootPaths(project: Project): Promise<(path: string) => string> {
  const { program, paths, needs, serviceOf } = project;
  const settings = await Settings.read(project);
  const descriptors = await project.read([...paths.keys()].filter((path) => WEB_DESCRIPTOR.test(path)));
  const roots = [
    ...[...descriptors].flatMap(([file, text]) => servletPaths(text).map((root) => ({ file, root }))),
    ...program
      .annotations("ApplicationPath")
      .map((call) => ({ file: call.site.file.path, root: pathTexts(call.argument(0))[0] ?? "" })),
  ].filter(({ file }) => paths.get(file) !== "TEST");
  // Spring serves the resources of another module only through one of these runtimes.
  const hasRuntime = needs.some(({ name }) => /jersey|resteasy|cxf/i.test(name));
  const configuredModules = new Set(settings.all.map(({ path }) => moduleOf(path)));
  return (path) => {
    const own =
      roots.find(({ file }) => serviceOf(file) === serviceOf(path)) ?? (roots.length === 1 ? roots[0] : undefined);
    const configured = ["spring.jersey.application-path", "quarkus.rest.path", "quarkus.resteasy.path"];
    const root = own?.root ?? configured.map((key) => settings.get(path, key)).find(Boolean) ?? "";
    const isInSpring = hasRuntime || configuredModules.has(moduleOf(path));
    const context = settings.get(path, "quarkus.http.root-path") ?? (isInSpring ? settings.contextPath(path) : "");
    return joinPaths(context, root.replace(/\/?\*$/, "")).replace(/\/$/, "");
  };
}
