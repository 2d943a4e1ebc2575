import { posix } from "node:path";
import { baseNameOf, folderOf, groupBy } from "@codereach/model";
import { XMLParser } from "fast-xml-parser";
import { parse as parseToml } from "smol-toml";
import type { Packages, SourceTree } from "../language.js";
import {
  dig,
  foldersAbove,
  listOf,
  MAX_PACKAGE_TEXT,
  type Manifest,
  readManifests,
  stringOf,
  tableOf,
} from "../linker/manifests.js";

type Texts = ReadonlyMap<string, string>;

const MAX_PARENTS = 20;
const xml = new XMLParser({ parseTagValue: false, processEntities: false, removeNSPrefix: true });

/** A POM, then those of its parents that are in the repository. */
function pomChain(path: string, texts: Texts, parsed: Map<string, unknown>): unknown[] {
  const read = (file: string): unknown => {
    if (!parsed.has(file)) parsed.set(file, dig(xml.parse((texts.get(file) ?? "").trimStart(), true), "project"));
    return parsed.get(file);
  };
  const chain = [read(path)];
  if (!chain[0]) throw new Error("pom.xml has no <project>");
  for (let file = path; chain.length < MAX_PARENTS && dig(chain.at(-1), "parent"); ) {
    const parent = dig(chain.at(-1), "parent");
    const relative = stringOf(dig(parent, "relativePath")) ?? "..";
    file = posix.join(folderOf(file), relative, relative.endsWith(".xml") ? "" : "pom.xml");
    try {
      if (!texts.has(file) || dig(read(file), "artifactId") !== dig(parent, "artifactId")) break;
    } catch {
      // A broken parent is reported as a problem of its own.
      break;
    }
    chain.push(read(file));
  }
  return chain;
}

/** Which profiles are active depends on the build, so all of them count. */
const withProfiles = (pom: unknown): unknown[] => [pom, ...listOf(dig(pom, "profiles", "profile"))];

function parsePom(chain: readonly unknown[]): Manifest {
  const [pom] = chain;
  const own = (key: string): string | null => stringOf(dig(pom, key)) ?? stringOf(dig(pom, "parent", key));
  const property = (name: string): string | null => {
    const [, parent, key] = /^(?:project|pom)\.(parent\.)?(\w+)$/.exec(name) ?? [];
    if (key) return parent ? stringOf(dig(pom, "parent", key)) : own(key);
    const holders = [...chain, ...chain.flatMap(withProfiles)];
    return holders.map((link) => stringOf(dig(link, "properties", name))).find(Boolean) ?? null;
  };
  const expand = (value: unknown): string | null => {
    let text = stringOf(value);
    for (let round = 0; text && text.length < MAX_PACKAGE_TEXT && round < 5; round++) {
      text = text.replace(
        /\$\{([^}]+)\}/g,
        (written, name: string) => property(name)?.slice(0, MAX_PACKAGE_TEXT + 1) ?? written,
      );
    }
    return text;
  };
  const declared = (...at: string[]): Manifest["needs"] =>
    chain
      .flatMap(withProfiles)
      .flatMap((link) => listOf(dig(link, ...at, "dependencies", "dependency")))
      .map((entry) => ({
        name: `${expand(dig(entry, "groupId"))}:${expand(dig(entry, "artifactId"))}`,
        range: expand(dig(entry, "version")),
      }))
      .filter(({ name }) => !/^null:|:null$/.test(name));
  const managed = groupBy(declared("dependencyManagement"), ({ name }) => name);
  const needs = declared().map(({ name, range }) => ({
    name,
    range: range ?? managed.get(name)?.[0]?.range ?? null,
  }));
  const group = expand(own("groupId"));
  const artifact = expand(dig(pom, "artifactId"));
  return group && artifact
    ? { provides: { name: `${group}:${artifact}`, version: expand(own("version")) }, needs }
    : { needs };
}

const withoutComments = (script: string): string =>
  script.replace(/("[^"\n]*"|'[^'\n]*')|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, (_, literal?: string) => literal ?? "");

function catalogNeeds(script: string, catalog: string): Manifest["needs"] {
  let table: Record<string, unknown>;
  try {
    table = parseToml(catalog);
  } catch {
    // A broken catalog is reported as a problem of its own.
    return [];
  }
  const accessor = (alias: string): string => alias.replace(/[-_]/g, ".");
  const used = new Set([...script.matchAll(/\blibs\.([\w.]+)/g)].map(([, name]) => name));
  for (const [bundle, aliases] of Object.entries(tableOf(table.bundles))) {
    if (used.has(`bundles.${accessor(bundle)}`))
      for (const alias of listOf(aliases)) used.add(accessor(stringOf(alias) ?? ""));
  }
  return Object.entries(tableOf(table.libraries)).flatMap(([alias, entry]) => {
    const field = (...keys: string[]): string | null => stringOf(dig(entry, ...keys));
    const [group, artifact, version] = (field() ?? field("module"))?.split(":") ?? [field("group"), field("name")];
    const range = version ?? field("version") ?? stringOf(dig(table.versions, field("version", "ref") ?? ""));
    return group && artifact && used.has(accessor(alias)) ? [{ name: `${group}:${artifact}`, range }] : [];
  });
}

const ASSIGNMENT =
  /(?:^|[{;])[ \t]*(?:(?:val|def) |ext\.|project\.)?(\w+)(?:[ \t]*=[ \t]*|[ \t]+)["']([^"'$\n]+)["'][ \t]*(?=$|[;}])/gm;
const PROPERTY = /^[ \t]*(\w+)[ \t]*[=:][ \t]*(\S+)/gm;

/** By lower-case name, the first value with a dot or else the first: a task has a group too, which is a plain word. */
function valuesByName(assignments: readonly RegExpExecArray[]): Map<string, string> {
  const values = new Map<string, string>();
  for (const [, written = "", value = ""] of assignments) {
    const name = written.toLowerCase();
    const known = values.get(name);
    if (value.length > MAX_PACKAGE_TEXT || known?.includes(".")) continue;
    if (known === undefined || value.includes(".")) values.set(name, value);
  }
  return values;
}

/** A build script is a program. This reads the literal forms that nearly all of them use. */
function parseGradle(path: string, texts: Texts): Manifest {
  const folders = foldersAbove(path);
  const read = (folder: string, ...names: string[]): string =>
    names.map((name) => texts.get(posix.join(folder, name)) ?? "").join("\n");
  const script = withoutComments(texts.get(path) ?? "");
  const scripts = folders.map((folder) => withoutComments(read(folder, "build.gradle", "build.gradle.kts")));
  const values = valuesByName([
    ...scripts.flatMap((text) => [...text.matchAll(ASSIGNMENT)]),
    ...folders.flatMap((folder) => [...read(folder, "gradle.properties").matchAll(PROPERTY)]),
  ]);
  const setting = (name: string): string | undefined => values.get(name.toLowerCase());
  const expand = (text: string | undefined): string | null =>
    text?.replace(/\$\{?(\w+)\}?/g, (written, name: string) => setting(name) ?? written) ?? null;
  const configuration = String.raw`\b(?:\w*(?:[iI]mplementation|[aA]pi|[cC]ompile(?:Only)?|[rR]untime(?:Only)?|[aA]nnotationProcessor)|kapt|ksp)["']?[ \t]*(?:\(\s*|[ \t])`;
  // Groovy takes a list of coordinates.
  const lists = new RegExp(String.raw`${configuration}(?:\w+\(\s*)?((?:["'][^"'\n]+["'](?:\s*,\s*)?)+)`, "g");
  const short = [...script.matchAll(lists)].flatMap(([, list = ""]) => [
    ...list.matchAll(/["']([\w.-]+):([\w.-]+)(?::([^"':@]+))?/g),
  ]);
  const long = new RegExp(
    String.raw`${configuration}group *[:=] *["']([\w.-]+)["'],\s*name *[:=] *["']([\w.-]+)["'](?:,\s*version *[:=] *(?:["']([^"']+)|(\w+)))?`,
    "g",
  );
  const needs = [...short, ...script.matchAll(long)].map(([, group, artifact, version, variable]) => ({
    name: `${group}:${artifact}`,
    range: expand(variable ? setting(variable) : version),
  }));
  const catalog = folders.map((folder) => read(folder, "gradle/libs.versions.toml")).find(Boolean);
  const settings = withoutComments(read(folderOf(path), "settings.gradle", "settings.gradle.kts"));
  const artifact =
    /\bartifactId *= *["']([\w.-]+)["']/.exec(script)?.[1] ??
    /rootProject\.name *= *["']([\w.-]+)["']/.exec(settings)?.[1] ??
    baseNameOf(folderOf(path));
  const group = setting("group");
  return {
    needs: [...needs, ...(catalog ? catalogNeeds(script, catalog) : [])],
    ...(group && artifact ? { provides: { name: `${group}:${artifact}`, version: setting("version") ?? null } } : {}),
  };
}

export function readJavaPackages(tree: SourceTree, isManifest: (path: string) => boolean): Promise<Packages> {
  const poms = new Map<string, unknown>();
  return readManifests(tree, "maven", isManifest, (path, texts) => {
    const name = baseNameOf(path);
    if (name === "pom.xml") return parsePom(pomChain(path, texts, poms));
    if (name.endsWith(".toml")) parseToml(texts.get(path) ?? "");
    return name.startsWith("build.gradle") ? parseGradle(path, texts) : { needs: [] };
  });
}
