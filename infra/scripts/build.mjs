// Bundles the workspaces into dist/. Each `NAME.entry.ts` becomes dist/NAME.js: the command, a thread or a process.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { browserFiles } from "./browser-files.mjs";
import { grammarFiles, grammarFolders } from "./grammars.mjs";
import { librariesOf, licencesOf } from "./libraries.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const entryPoints = ["packages", "services"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".entry.ts") && !file.includes("node_modules"))
    .map((file) => ({ in: join(root, folder, file), out: basename(file, ".entry.ts") })),
);

// A benchmark compares the product with a build that knows no framework, which it has written to another folder.
// The tests import this script, so the other arguments may be theirs.
const [flag, folder] = process.argv.slice(2);
const bare = flag === "--without-frameworks" ? folder : undefined;

/** @type {import("esbuild").Plugin} */
const emptyRegistry = {
  name: "empty-registry",
  setup: (bundler) =>
    bundler.onLoad({ filter: /frameworks[\\/]src[\\/]registry\.ts$/ }, ({ path }) => ({
      contents: `${readFileSync(path, "utf8")}\nentries.length = 0;`,
      loader: "ts",
    })),
};

/** @type {Record<string, string>} By file, stand-ins for the stages of jschardet whose results are never read. */
const IDLE_STAGES = {
  "language.js": "export const fillLanguages = (data, results) => results;",
  "escape.js": "export const detectEscapeEncoding = () => null;",
};

/**
 * The library also guesses each text's human language, and looks for encodings such as UTF-7 that it was told to leave
 * out. That takes two thirds of its time, and no option turns it off.
 * @type {import("esbuild").Plugin}
 */
const withoutIdleStages = {
  name: "without-idle-stages",
  setup: (bundler) =>
    bundler.onLoad({ filter: /jschardet[\\/]build[\\/]pipeline[\\/]/ }, ({ path }) =>
      basename(path) in IDLE_STAGES ? { contents: IDLE_STAGES[basename(path)] } : undefined,
    ),
};

const outdir = bare ?? join(root, "dist");
const { metafile, outputFiles } = await build({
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
  mainFields: ["module", "main"],
  plugins: [withoutIdleStages, ...(bare ? [emptyRegistry] : [])],
  metafile: true,
  write: false,
  logLevel: "warning",
});

/**
 * Whether a chunk's exports keep the values that they have once it has run. esbuild wraps a module that starts late.
 * @param {string} code
 * @param {string[]} inputs
 */
const hasFixedExports = (code, inputs) =>
  /^export \{/m.test(code) &&
  !code.includes("__esm(") &&
  !inputs.some((path) => existsSync(join(root, path)) && /^export let /m.test(readFileSync(join(root, path), "utf8")));

/**
 * esbuild splits only ES modules, but Node loads the same chunks much faster as CommonJS.
 * @param {import("esbuild").OutputFile} chunk
 * @returns {Promise<[name: string, code: string]>}
 */
async function asCommonJs({ path, text }) {
  const { inputs = {}, entryPoint } = metafile.outputs[relative(root, path).replaceAll(sep, "/")] ?? {};
  const libraries = librariesOf(Object.keys(inputs)).map(({ name }) => name);
  const { code } = await transform(text, {
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "ownUrl" },
    banner: [
      `// Libraries: ${libraries.join(" ")}`,
      '"use strict";',
      entryPoint?.endsWith(".entry.ts") && !/loader\.entry/.test(entryPoint)
        ? 'require = require("./loader.js").load;'
        : "",
      text.includes("import.meta.url") ? 'const ownUrl = require("node:url").pathToFileURL(__filename).href;' : "",
    ].join("\n"),
    // Each export is a getter, which costs a call on every use.
    footer: hasFixedExports(text, Object.keys(inputs))
      ? "module.exports = { __esModule: true, ...module.exports };"
      : "",
    // Names stay, so that a stack trace can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 160,
  });
  return [basename(path), code];
}

const browser = await browserFiles(root);
const grammars = grammarFolders(root);
/** @type {Map<string, string | Buffer>} */
const files = new Map([
  ...(await Promise.all(outputFiles.map(asCommonJs))),
  ...browser.files,
  ...grammars.flatMap((grammar) => grammarFiles(root, grammar)),
  ["package.json", '{ "type": "commonjs" }\n'],
  ["third-party-licences.txt", licencesOf(root, [...Object.keys(metafile.inputs), ...browser.inputs, ...grammars])],
]);

mkdirSync(outdir, { recursive: true });
// The old bytecode goes first, so that it never stands beside new source.
for (const name of readdirSync(outdir)) {
  if (!files.has(name)) rmSync(join(outdir, name), { recursive: true });
}
for (const [name, content] of files) {
  mkdirSync(dirname(join(outdir, name)), { recursive: true });
  const isScript = typeof content === "string" && content.startsWith("#!");
  writeFileSync(join(outdir, name), content, { mode: isScript ? 0o755 : 0o644 });
}
const compiler = createRequire(createRequire(import.meta.url).resolve("ts-morph")).resolve(
  "@ts-morph/common/dist/typescript.js",
);
execFileSync(process.execPath, [join(outdir, "compile-chunks.js"), compiler], { stdio: "inherit" });
