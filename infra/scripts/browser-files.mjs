// Bundles what runs in a browser. Each `NAME.browser.*` of the explorer is an entry.
import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";

/**
 * The explorer goes into dist/explorer, with its graph library in a chunk that loads when it is needed. The HTML report
 * is one file, so its script and its style go whole into dist/report.
 * @param {string} root
 * @returns {Promise<{ files: [name: string, content: string][], inputs: string[] }>}
 */
export async function browserFiles(root) {
  const source = join(root, "services/explorer/src");
  const entries = readdirSync(source).filter((name) => name.includes(".browser."));
  const results = await Promise.all(
    ["explorer", "report"].map((folder) =>
      build({
        absWorkingDir: root,
        entryPoints: entries
          .filter((name) => name.startsWith("report") === (folder === "report"))
          .map((name) => ({ in: join(source, name), out: name.slice(0, name.indexOf(".")) })),
        outdir: join(root, folder),
        bundle: true,
        minify: true,
        ...(folder === "report" ? { format: "iife" } : { format: "esm", splitting: true }),
        target: "es2022",
        metafile: true,
        write: false,
        logLevel: "warning",
      }),
    ),
  );
  return {
    files: results.flatMap(({ outputFiles }) =>
      outputFiles.map(
        ({ path, text }) => /** @type {[string, string]} */ ([relative(root, path).replaceAll(sep, "/"), text]),
      ),
    ),
    inputs: results.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  };
}
