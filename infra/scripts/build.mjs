// Bundles the workspaces into dist/. Each `NAME.entry.ts` becomes dist/NAME.js: the command, a thread or a process.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const entryPoints = ["packages", "services"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".entry.ts") && !file.includes("node_modules"))
    .map((file) => ({ in: join(root, folder, file), out: basename(file, ".entry.ts") })),
);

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
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  metafile: true,
  logLevel: "warning",
});

const built = new Set(Object.keys(metafile.outputs).map((file) => basename(file)));
for (const file of built.size > 0 ? readdirSync(outdir) : []) {
  if (!built.has(file)) rmSync(join(outdir, file), { recursive: true });
}
