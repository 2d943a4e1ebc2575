import { unique } from "@codereach/model";
import type { Framework, Project } from "../framework.js";
import { positionsIn } from "../html/positions.js";
import { useDottedPath, useDottedPathsIn, useLoadedClass } from "../python/dotted-paths.js";

const MANIFEST = /(?:^|\/)(?:pyproject\.toml|setup\.cfg|setup\.py)$/;
/** `name = "module:function"`, `name = module:function` and `"name = module:function"`. */
const SCRIPT = /^[^#\n]*?=[ \t]*["']?([A-Za-z_][\w.]*:[A-Za-z_][\w.]*)/dgm;
/** The strings of a file that calls one of these may name code. */
const LOADERS = [
  "patch",
  "setattr",
  "import_string",
  "import_module",
  "resolve_name",
  "dictConfig",
  "from_object",
  "run",
];

async function deriveScripts(project: Project): Promise<void> {
  for (const [path, text] of await project.read([...project.paths.keys()].filter((it) => MANIFEST.test(it)))) {
    const positionOf = positionsIn(text);
    for (const { 1: script = "", indices } of text.matchAll(SCRIPT)) {
      const word = { from: project.findings.file(path), site: positionOf(indices?.[1]?.[0] ?? 0), text: script };
      const id = await useDottedPath(project, word);
      if (id) useLoadedClass(project, word, id);
    }
  }
}

/** Python code that a string names by its dotted path: the scripts of manifests, and what is patched or loaded by name. */
export const pythonPaths: Framework = {
  packages: [],
  async derive(project) {
    await deriveScripts(project);
    const files = unique(LOADERS.flatMap((name) => project.program.code.sitesNamed(name)).map(({ file }) => file));
    for (const file of files) await useDottedPathsIn(project, file);
  },
};
