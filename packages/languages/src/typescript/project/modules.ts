import { type ExternalKey, folderOf, type ProvidedPackage, pathBelow } from "@codereach/model";
import type { SourceTree } from "../../language.js";
import type { Aliases } from "../aliases/index.js";
import { aliasTargets } from "../aliases/targets.js";
import { patternOfSpecifier } from "../extract/import-patterns.js";
import { foldersAbove, isRelative, joinPath, matchPattern, splitSpecifier } from "../paths.js";
import { dependenciesOf, fixtureFolderOf, type Layout, type Manifest, manifestOf } from "./layout.js";
import { filesMatching } from "./matching-files.js";
import { installedAs } from "./packages.js";
import { variantsAt } from "./platforms.js";
import { mainFields, mappedTargets, sourceInPackage, targetIn } from "./source-paths.js";
import type { Config } from "./tsconfig.js";

/** The repository under analysis, or one that it depends on. */
export interface Repo {
  tree: SourceTree;
  layout: Layout;
  aliases: Aliases;
  /** The packages that other repositories may import from it. */
  offers: readonly ProvidedPackage[];
  /** All its packages, by which its symbols get their keys. */
  packages: readonly ProvidedPackage[];
}

export interface Importer {
  repo: Repo;
  path: string;
  config: Config | undefined;
  /** The endings of names that its platforms look for. */
  suffixes: readonly string[];
}

/** Where a specifier leads. */
export type Link =
  /** `variants` are the files that other platforms load in its place. */
  | { kind: "file"; repo: Repo; path: string; variants?: string[] }
  /** The files of the importer's repository that a pattern can load. */
  | { kind: "matches"; paths: string[] }
  | { kind: "outside"; key: ExternalKey }
  /** Data, a style sheet or the like, which has no symbols. */
  | { kind: "asset" }
  | { kind: "missing" };

const ASSET =
  /\?|\/\$types(?:\.js)?$|\.(?:json[c5]?|s?[ac]ss|less|styl|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|mp[34]|wasm|node|html|mdx?|txt|ya?ml|toml|graphql|gql|sql)$/;

// Not the running Node's own list, which would make the graph depend on its version.
const NODE_MODULES = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain events fs
  http http2 https inspector module net os path perf_hooks process punycode querystring readline repl stream
  string_decoder timers tls trace_events tty url util v8 vm wasi worker_threads zlib`.split(/\s+/),
);

const outside = (ecosystem: "npm" | "builtin", name: string, subpath: string): Link => ({
  kind: "outside",
  key: { ecosystem, package: name, path: "", segments: subpath ? [{ name: subpath }] : [] },
});

function firstFile(importer: Importer, specifier: string, paths: readonly string[]): Link | undefined {
  const { repo } = importer;
  for (const candidate of paths) {
    const [path, ...variants] = variantsAt(importer, candidate, /(?:^|\/)\.{0,2}$/.test(specifier));
    if (path) return { kind: "file", repo, path, ...(variants.length > 0 && { variants }) };
  }
  return paths.some((path) => repo.layout.files.has(`${path}.json`)) ? { kind: "asset" } : undefined;
}

const nothingFor = (specifier: string): Link => ({ kind: ASSET.test(specifier) ? "asset" : "missing" });

/** An alias of a package that is really there stands in for it only in one build, or in tests. */
function isInstalled({ repo: { layout }, path }: Importer, specifier: string, link: Link): boolean {
  if (link.kind !== "outside") return false;
  // Projects often give these two names, whose modules Node has deprecated, to folders of their own.
  if (link.key.ecosystem === "builtin") return !/^(?:constants|domain)(?:\/|$)/.test(specifier);
  const name = splitSpecifier(specifier)?.name ?? "";
  return [...foldersAbove(path)].some((folder) => {
    const manifest = layout.manifests.get(folder);
    return manifest && dependenciesOf(manifest).has(name);
  });
}

/** Resolves a specifier by the settings of the file that writes it, whichever project is being checked. */
export function resolveModule(importer: Importer, specifier: string, others: readonly Repo[]): Link {
  const pattern = patternOfSpecifier(specifier);
  if (pattern) return { kind: "matches", paths: filesMatching(importer, pattern) };
  const link = resolveAsCompiler(importer, specifier, others);
  if (link.kind === "file" || isRelative(specifier)) return link;

  const { repo, path: from } = importer;
  const { targets, isNamed } = aliasTargets(repo.aliases, from, specifier);
  if (targets.length === 0 || isInstalled(importer, specifier, link)) return link;
  // Tests replace style sheets and pictures with one stub, which is not what the code imports.
  const paths = targets.flatMap((it) => ("path" in it && ASSET.test(it.path) === ASSET.test(specifier) ? it.path : []));
  const file = firstFile(importer, specifier, paths);
  if (file || !isNamed) return file ?? link;
  const [renamed] = targets.flatMap((it) => ("specifier" in it && resolveBare(repo, from, it.specifier, others)) || []);
  return renamed && !ASSET.test(specifier) ? renamed : nothingFor(specifier);
}

function resolveAsCompiler(importer: Importer, specifier: string, others: readonly Repo[]): Link {
  const { repo, path: from, config } = importer;
  const { layout } = repo;
  const nothing = nothingFor(specifier);
  if (isRelative(specifier)) {
    const path = joinPath(folderOf(from), specifier);
    const rootDirs = config?.rootDirs ?? [];
    const rests = rootDirs.flatMap((root) => pathBelow(root, path) ?? []);
    return (
      firstFile(importer, specifier, [
        path,
        ...rests.flatMap((rest) => rootDirs.map((root) => joinPath(root, rest))),
      ]) ?? nothing
    );
  }

  const alias = config && matchPattern(config.aliases, specifier);
  const aliased = firstFile(importer, specifier, [
    ...(alias?.value.map((target) => joinPath(target.replace("*", () => alias.star))) ?? []),
    ...(config?.baseUrl === undefined ? [] : [joinPath(config.baseUrl, specifier)]),
  ]);
  if (aliased?.kind === "file") return aliased;

  const manifest = manifestOf(layout, from);
  if (manifest && specifier.startsWith("#")) {
    for (const target of mappedTargets(manifest.json.imports, specifier)) {
      const path = isRelative(target) ? targetIn(layout, manifest, target) : undefined;
      const link = path ? { kind: "file" as const, repo, path } : resolveBare(repo, from, target, others);
      if (link) return link;
    }
  }
  const link = resolveBare(repo, from, specifier, others);
  if (link?.kind !== "outside" || link.key.ecosystem !== "npm")
    return link?.kind === "missing" ? nothing : (link ?? nothing);
  // An alias whose file is gone must not pass for a package, unless it is a catch-all or such a package is installed.
  const isAlias = alias && alias.star !== specifier && !alias.value.some((target) => target.includes("node_modules"));
  return isAlias && !(manifest && dependenciesOf(manifest).has(link.key.package)) ? nothing : link;
}

function resolveBare(repo: Repo, from: string, specifier: string, others: readonly Repo[]): Link | undefined {
  const [, scheme, rest = specifier] = /^([a-z][a-z-]*):(.+)$/.exec(specifier) ?? [];
  if (scheme === "http" || scheme === "https") return outside("npm", specifier, "");
  if (scheme && scheme !== "npm" && scheme !== "jsr") return outside("builtin", scheme, rest);
  const bare = splitSpecifier(rest);
  if (!bare) return undefined;
  if (!scheme && NODE_MODULES.has(bare.name) && !rest.endsWith("/")) return outside("builtin", "node", rest);

  const name = installedAs(manifestOf(repo.layout, from), bare.name);
  const providers = [
    ...workspacePackages(repo.layout, from, name).map((manifest) => ({ owner: repo, manifest })),
    ...others.flatMap((owner) =>
      owner.offers
        .filter((offer) => offer.ecosystem === "npm" && offer.name === name)
        .flatMap(({ root }) => owner.layout.manifests.get(root) ?? [])
        .map((manifest) => ({ owner, manifest })),
    ),
  ];
  for (const { owner, manifest } of providers) {
    const path = sourceInPackage(owner.layout, manifest, bare.subpath);
    if (path) return { kind: "file", repo: owner, path };
    const isLibrary = manifest.json.exports !== undefined || mainFields(manifest).length > 0;
    if (owner === repo && isLibrary) return { kind: "missing" };
  }
  return outside("npm", name, bare.subpath);
}

/** The repository's own packages of a name, the one nearest to the importing file first. */
function workspacePackages(layout: Layout, from: string, name: string): Manifest[] {
  const shared = ({ root }: Manifest): number =>
    root.split("/").findIndex((part, at) => part !== from.split("/")[at]) >>> 0;
  return (layout.packages.get(name) ?? [])
    .filter((manifest) => pathBelow(fixtureFolderOf(manifest) ?? "", from) !== null)
    .filter((manifest) => {
      // An example named after the package that it shows depends on the real one.
      const range = dependenciesOf(manifest).get(name);
      return range === undefined || manifest.root === "" || /^(?:workspace|file|link):/.test(range);
    })
    .sort((a, b) => shared(b) - shared(a));
}
