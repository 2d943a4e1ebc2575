import { posix } from "node:path";
import { childId } from "@codereach/model";
import type { Framework, Project } from "../framework.js";
import { positionsIn } from "../html/positions.js";

const MANIFEST = /(?:^|\/)package\.json$/;
const SCRIPTS = /"scripts"\s*:\s*\{(?:"(?:[^"\\]|\\.)*"|[^"}])*/;
const SOURCE = /(?<![\w./@*-])[\w./@-]+\.[cm]?[jt]sx?(?![\w.])/g;

async function derive({ paths, read, findings }: Project): Promise<void> {
  for (const [manifest, text] of await read([...paths.keys()].filter((path) => MANIFEST.test(path)))) {
    const scripts = SCRIPTS.exec(text);
    if (!scripts) continue;
    const positionOf = positionsIn(text);
    for (const { 0: name, index } of scripts[0].matchAll(SOURCE)) {
      const path = posix.join(posix.dirname(manifest), name);
      if (!paths.has(path)) continue;
      const file = findings.file(path);
      findings.reference(findings.file(manifest), file, {
        ...positionOf(scripts.index + index),
        name,
        form: "implicit",
      });
      // A tool that is handed a file, such as its configuration, reads the default export.
      findings.entry(childId(file, { name: "default" }));
    }
  }
}

/** The source files that the scripts of package.json run or hand to a tool. */
export const packageScripts: Framework = { packages: [], derive };
