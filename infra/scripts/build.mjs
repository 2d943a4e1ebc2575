// Bundles the workspaces into dist/. Each `NAME.entry.ts` becomes dist/NAME.js: the command, a thread or a process.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const entryPoints = ["packages", "services"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".entry.ts") && !file.includes("node_modules"))
    .map((file) => ({ in: join(root, folder, file), out: basename(file, ".entry.ts") })),
);

/**
 * To import one of its own modules, Node loads all that the module could offer, such as Web Crypto and streams.
 * `require` leaves those until they are used.
 * @type {import("esbuild").Plugin}
 */
const requireBuiltins = {
  name: "require-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "builtin" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

const outdir = join(root, "dist");
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints,
  outdir,
  bundle: true,
  // Chunks keep a dynamic import lazy, so that a command loads only the modules it needs.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Node takes longer to find and link a library's hundreds of files than to run them, so libraries are bundled too.
  // Those that are native, read files of their own or are mostly data stay outside, as the package's dependencies.
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  define: { "process.env.NODE_ENV": '"production"', "globalThis.process.env.NODE_ENV": '"production"' },
  // Names stay, so that a stack trace can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 160,
  mainFields: ["module", "main"],
  // For the CommonJS libraries, which require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  plugins: [requireBuiltins],
  metafile: true,
  logLevel: "warning",
});

const LICENCES = "third-party-licences.txt";
writeFileSync(join(outdir, LICENCES), licencesOf(root, Object.keys(metafile.inputs)));

const built = new Set([LICENCES, ...Object.keys(metafile.outputs).map((file) => basename(file))]);
for (const file of readdirSync(outdir)) {
  if (!built.has(file)) rmSync(join(outdir, file), { recursive: true });
}
