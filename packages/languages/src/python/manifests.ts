import { posix } from "node:path";
import { baseNameOf, folderOf } from "@codereach/model";
import { parse as parseToml } from "smol-toml";
import type { Packages, SourceTree } from "../language.js";
import { dig, listOf, type Manifest, readManifests, stringOf, tableOf } from "../linker/manifests.js";
import { normalisedName } from "./distributions.js";

const LINE_END = /\r\n?|\n/;

function requirements(lines: readonly unknown[]): Manifest["needs"] {
  return lines.flatMap((line) => {
    const text = (stringOf(line) ?? "").replace(/^(-e|--editable)\s+/, "");
    const egg = /[#&]egg=([\w.-]+)/.exec(text)?.[1];
    const [, name = egg, range = ""] =
      /^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?:\(?([<>=!~][^;#\\)]*)|[;#@\\]|--|$)/.exec(text) ?? [];
    return name ? [{ name: normalisedName(name), range: range.replace(/\s--.*/, "").trim() || null }] : [];
  });
}

/** What a manifest says, with its scripts still as `module:function`. */
interface Project {
  name: string | null;
  version: string | null;
  needs: Manifest["needs"];
  scripts: unknown[];
}

const valuesOf = (table: unknown): unknown[] => Object.values(tableOf(table));

function parsePyproject(text: string): Project {
  const file = parseToml(text);
  const { project } = file;
  const poetry = dig(file, "tool", "poetry");
  const lists = [
    dig(project, "dependencies"),
    ...valuesOf(dig(project, "optional-dependencies")),
    ...valuesOf(file["dependency-groups"]),
    dig(file, "tool", "uv", "dev-dependencies"),
    dig(file, "tool", "rye", "dev-dependencies"),
    ...valuesOf(dig(file, "tool", "pdm", "dev-dependencies")),
    ...valuesOf(dig(file, "tool", "hatch", "envs")).flatMap((env) => [
      dig(env, "dependencies"),
      dig(env, "extra-dependencies"),
    ]),
  ];
  const tables = [
    dig(poetry, "dependencies"),
    dig(poetry, "dev-dependencies"),
    ...valuesOf(dig(poetry, "group")).map((group) => dig(group, "dependencies")),
  ];
  const fromPoetry = tables
    .flatMap((table) => Object.entries(tableOf(table)))
    .filter(([name]) => name !== "python")
    .map(([name, spec]) => ({ name: normalisedName(name), range: stringOf(spec) ?? stringOf(dig(spec, "version")) }));
  const scripts = [
    dig(project, "scripts"),
    dig(project, "gui-scripts"),
    dig(poetry, "scripts"),
    ...valuesOf(dig(project, "entry-points")),
  ];
  return {
    name: stringOf(dig(project, "name")) ?? stringOf(dig(poetry, "name")),
    version: stringOf(dig(project, "version")) ?? stringOf(dig(poetry, "version")),
    needs: [...requirements(lists.flatMap(listOf)), ...fromPoetry],
    scripts: scripts.flatMap(valuesOf),
  };
}

function parseSetupCfg(text: string): Project {
  const options = new Map<string, string[]>();
  let section = "";
  let lines: string[] = [];
  for (const line of text.split(LINE_END).filter((written) => !/^\s*([#;]|$)/.test(written))) {
    const [, key, value = ""] = /^([\w.-]+)\s*[=:](.*)/.exec(line) ?? [];
    if (line.startsWith("[")) section = line.trim().slice(1, -1);
    else if (key) {
      lines = value.trim() ? [value.trim()] : [];
      options.set(`${section}/${key.toLowerCase().replaceAll("-", "_")}`, lines);
    } else lines.push(line.trim());
  }
  const under = (pattern: RegExp): string[] =>
    [...options].flatMap(([key, values]) => (pattern.test(key) ? values : []));
  // Without the quotes or the comment that people put around it.
  const word = (key: RegExp, shape: RegExp): string | null => shape.exec(under(key)[0] ?? "")?.[1] ?? null;
  return {
    name: word(/^metadata\/name$/, /^["']?([\w.-]+)/),
    version: word(/^metadata\/version$/, /^["']?(\d[\w.!+-]*)/),
    needs: requirements(under(/^options(\/(install_requires|tests_require)$|\.extras_require\/)/)),
    scripts: under(/^options\.entry_points\//).map((line) => line.replace(/^.*=/, "")),
  };
}

/** setup.py is a program. This reads the arguments that are literals, or names of literals. */
function parseSetupPy(source: string): Project {
  const text = source.replace(/("[^"\n]*"|'[^'\n]*')|#.*/g, (_, literal?: string) => literal ?? "");
  const call = text.slice(text.search(/(?<!def )\bsetup\s*\(/));
  const argument = (key: string, pattern: string): string | undefined => {
    const [, literal, name] = new RegExp(`\\b${key}\\s*=\\s*(?:${pattern}|(\\w+)\\s*[,)])`).exec(call) ?? [];
    return name ? new RegExp(`^${name}\\s*=\\s*${pattern}`, "m").exec(text)?.[1] : literal;
  };
  const quoted = `["']([^"'\\n]+)["']`;
  const list = `[[(]((?:"[^"]*"|'[^']*'|[^\\])"'])*)`;
  const strings = (key: string): string[] =>
    [...(argument(key, list) ?? "").matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, a, b]) => a ?? b ?? "");
  return {
    name: argument("name", quoted) ?? null,
    version: argument("version", quoted) ?? null,
    needs: requirements([...strings("install_requires"), ...strings("tests_require")]),
    scripts: [...call.matchAll(/["'][\w.-]+ *= *([\w.]+:[\w.]+)["']/g)].map(([, script]) => script),
  };
}

const PARSERS = new Map([
  ["pyproject.toml", parsePyproject],
  ["setup.cfg", parseSetupCfg],
  ["setup.py", parseSetupPy],
]);

export function readPythonPackages(tree: SourceTree, isManifest: (path: string) => boolean): Promise<Packages> {
  return readManifests(tree, "pypi", isManifest, (path, texts) => {
    const text = texts.get(path) ?? "";
    const parse = PARSERS.get(baseNameOf(path));
    if (!parse) return { needs: requirements(text.split(LINE_END)) };
    const { name, version, needs, scripts } = parse(text);
    const entries = scripts.flatMap((script) => {
      const module = stringOf(script)?.split(":")[0]?.trim().replaceAll(".", "/");
      const places = ["src", "."].flatMap((root) =>
        [".py", "/__init__.py"].map((end) => posix.join(folderOf(path), root, module + end)),
      );
      return places.find((place) => tree.files.has(place)) ?? [];
    });
    return name
      ? { provides: { name: normalisedName(name), version, entries: [...new Set(entries)] }, needs }
      : { needs };
  });
}
