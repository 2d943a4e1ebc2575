import { posix } from "node:path";
import { append, baseNameOf, folderOf, pathIn } from "@codereach/model";
import { globMatcher } from "@codereach/model/globs";
import type { Decl, Unit } from "../linker/facts.js";
import type { Memo } from "../linker/fuel.js";
import type { Linker } from "../linker/linker.js";
import { foldersAbove } from "../linker/manifests.js";
import type { Program } from "../linker/rules.js";
import type { Meaning, Module, Outside, Variable } from "../linker/values.js";
import { distributionOf, STANDARD_MODULES } from "./distributions.js";
import { HOLE } from "./dynamic-imports.js";
import { isProjectFile } from "./index.js";
import { type PytestSettings, readPytestSettings } from "./pytest-settings.js";
import { searchPathOf } from "./search-path.js";

export type PythonLinker = Linker<PythonModules>;

/** A folder that absolute imports start from. */
interface Root {
  repo: string;
  folder: string;
}

const join = (folder: string, name: string): string => (folder && name ? `${folder}/${name}` : folder || name);
const keyOf = (repo: string, path: string): string => `${repo}\n${path}`;

/** Modules that have the same names as one in the library's table, and the submodules in it. */
const SAME_AS: Record<string, string> = {
  typing_extensions: "typing",
  "collections.abc": "typing",
  "concurrent.futures": "concurrent.futures",
};

/** Where a project keeps its packages: by convention, or as its manifest says. */
function sourceFolders(project: string, manifests: string): string[] {
  const named = manifests.matchAll(
    /(?:\b(?:where|from|pythonpath|python-source)\s*=(?:\s*\[)?|["']{2}\s*[:=]|find_packages\()\s*["']([\w./-]+)["']|package_dir\s*=\s*=\s*([\w./-]+)/g,
  );
  const folders = ["src", ...[...named].map(([, quoted, bare]) => quoted ?? bare ?? "."), "."];
  return folders.map((folder) => posix.join(project, folder).replace(/^\.\/?$|\/$/, ""));
}

/** Finds modules by the names that imports give them. */
export class PythonModules {
  readonly globals = new Map<Unit, Memo<string, Meaning | null>>();
  readonly variables: Memo<Decl, readonly Variable[]> = new Map();
  readonly autouse = new Map<Decl, Decl[]>();
  readonly #program: Program;
  /** By the folder of their file. */
  readonly #pytest: Map<string, PytestSettings>;
  /** By path without the extension. */
  readonly #files = new Map<string, Unit>();
  readonly #folders = new Set<string>();
  readonly #library = new Map<string, Unit>();
  /** By repository: the source folders of each project. */
  readonly #projects = new Map<string, { project: string; roots: Root[] }[]>();
  /** The folders that hold a top-level package, by that package's name. */
  readonly #holders = new Map<string, Root[]>();
  readonly #resolved = new Map<string, Module | null>();

  constructor(program: Program) {
    this.#program = program;
    this.#pytest = readPytestSettings(program.configs);
    for (const unit of program.units) {
      const stem = unit.path.replace(/\.pyi?$/, "");
      if (unit.place === "library") this.#library.set(stem, unit);
      // Source wins over its stub, which comes later in path order. Nothing imports a script or a notebook.
      else if (stem !== unit.path && !this.#files.has(keyOf(unit.repo, stem))) {
        this.#files.set(keyOf(unit.repo, stem), unit);
        for (const folder of foldersAbove(unit.path)) this.#folders.add(keyOf(unit.repo, folder));
      }
    }
    for (const { repo, path } of this.#files.values()) {
      const folder = folderOf(path);
      const isTop =
        /\/__init__\.pyi?$/.test(path) && !foldersAbove(folder).some((above) => above && this.#isPackage(repo, above));
      if (isTop) append(this.#holders, baseNameOf(folder), { repo, folder: folderOf(folder) });
    }
    // Any folder outside a package may be a namespace package, whose root no manifest has to name.
    for (const key of this.#folders) {
      const [repo = "", folder = ""] = key.split("\n");
      if (folder && !foldersAbove(`${folder}/`).some((above) => above && this.#isPackage(repo, above)))
        append(this.#holders, baseNameOf(folder), { repo, folder: folderOf(folder) });
    }
    for (const [repo, provided] of program.provides) {
      const manifests = repo === program.repo ? [...program.configs].filter(([path]) => isProjectFile(path)) : [];
      const projects = new Set([
        ...manifests.map(([path]) => folderOf(path)),
        ...provided.map(({ root }) => root),
        ...(repo === program.repo ? [""] : []),
      ]);
      for (const project of projects) {
        const texts = manifests.filter(([path]) => folderOf(path) === project).map(([, text]) => text);
        append(this.#projects, repo, {
          project,
          roots: sourceFolders(project, texts.join("\n")).map((folder) => ({ repo, folder })),
        });
      }
    }
  }

  pytestSettings(path: string): PytestSettings | undefined {
    if (this.#pytest.size === 0) return undefined;
    return foldersAbove(path).flatMap((folder) => this.#pytest.get(folder) ?? [])[0];
  }

  library(name: string): Unit | undefined {
    return this.#library.get(name);
  }

  file(repo: string, stem: string): Unit | undefined {
    return this.#files.get(keyOf(repo, stem));
  }

  /** Null for a module that is neither at hand nor known to come from a library. */
  resolve(specifier: string, from: Unit): Module | null {
    const place = from.file.traits.length > 0 ? from.path : folderOf(from.path);
    const key = `${from.place}\n${from.repo}\n${place}\n${specifier}`;
    if (!this.#resolved.has(key)) this.#resolved.set(key, this.#find(specifier, from, true));
    const found = this.#resolved.get(key) ?? null;
    // An example named after the library that it imports.
    return found?.units[0] === from && !specifier.startsWith(".")
      ? (this.#find(specifier, from, false) ?? found)
      : found;
  }

  /** The modules that a name with holes can stand for, where its package is written out. */
  matching(template: string, from: Unit): Unit[] {
    const end = template.lastIndexOf(".", template.indexOf(HOLE)) + 1;
    const { folder } = this.resolve(template.slice(0, end).replace(/(?<=[^.])\.$/, ""), from) ?? {};
    if (!folder) return [];
    const start = keyOf(folder.repo, folder.path && `${folder.path}/`);
    const matches = globMatcher(template.slice(end).replaceAll(".", "/").replaceAll(HOLE, "*"));
    return [...this.#files].flatMap(([key, unit]) => {
      const name = key.startsWith(start) ? key.slice(start.length).replace(/\/?__init__$/, "") : "";
      return name && matches(name) ? unit : [];
    });
  }

  submodule(parent: Module, name: string, from: Unit): Module | null {
    const full = parent.name.endsWith(".") ? parent.name + name : `${parent.name}.${name}`;
    if (parent.rest) return Object.hasOwn(SAME_AS, full) ? this.#outside(full) : null;
    const inside = parent.folder && this.#at(parent.folder.repo, join(parent.folder.path, name), full);
    // A namespace package may go on under another root.
    return inside || (parent.units.length === 0 && !full.startsWith(".") ? this.resolve(full, from) : null);
  }

  #isPackage(repo: string, folder: string): boolean {
    return this.#files.has(keyOf(repo, join(folder, "__init__")));
  }

  #at(repo: string, path: string, name: string): Module | null {
    const init = this.file(repo, join(path, "__init__"));
    const unit = init ?? this.file(repo, path);
    if (!unit && !this.#folders.has(keyOf(repo, path))) return null;
    return {
      kind: "module",
      name,
      units: unit ? [unit] : [],
      rest: null,
      folder: unit && !init ? undefined : { repo, path },
    };
  }

  #outside(name: string): Module | null {
    const [top = "", ...names] = name.split(".");
    const isStandard = STANDARD_MODULES.has(top);
    const distribution = isStandard ? top : distributionOf(top, this.#program.needs);
    if (!distribution) return null;
    const rest: Outside = { ecosystem: isStandard ? "builtin" : "pypi", package: distribution, names };
    const unit = this.#library.get(Object.hasOwn(SAME_AS, name) ? (SAME_AS[name] ?? name) : name);
    return { kind: "module", name, units: unit ? [unit] : [], rest };
  }

  #rootsFor(top: string, from: Unit, besideFile: boolean): Root[] {
    const { repo } = from;
    const above = foldersAbove(from.path);
    const projects = this.#projects.get(repo) ?? [];
    const enclosing = above.flatMap((folder) => projects.find(({ project }) => project === folder)?.roots ?? []);
    if (STANDARD_MODULES.has(top)) return enclosing.filter(({ folder }) => !this.#isPackage(repo, folder));
    // A script or a test sees the modules beside it, or beside its top-level package.
    const outside = above.filter((folder) => !this.#isPackage(repo, folder)).map((folder) => ({ repo, folder }));
    const isInPackage = above.some((folder) => this.#isPackage(repo, folder));
    const isLibrary = distributionOf(top, this.#program.needs) !== undefined;
    const beside = besideFile && !isInPackage ? outside.slice(0, 1) : [];
    const others = [...this.#projects]
      .sort(([a], [b]) => Number(b === repo) - Number(a === repo))
      .flatMap(([, list]) => list.flatMap(({ roots }) => roots));
    const holders = (this.#holders.get(top) ?? []).filter((root) => !isLibrary || root.repo !== this.#program.repo);
    const nearby = isLibrary
      ? []
      : [...outside, ...outside.map(({ folder }) => ({ repo, folder: join(folder, "src") }))];
    const onPath = (repo === this.#program.repo ? above : []).flatMap(
      (folder) => this.#pytest.get(folder)?.pythonpath.map((each) => ({ repo, folder: pathIn(folder, each) })) ?? [],
    );
    // These files run before the importer does.
    const editors = [
      from,
      ...above.flatMap((folder) =>
        ["conftest", "__init__"].flatMap((name) => this.file(repo, join(folder, name)) ?? []),
      ),
    ];
    const added = (end: "first" | "last"): Root[] =>
      editors.flatMap((unit) => searchPathOf(unit, end)).map((folder) => ({ repo, folder }));
    const configured = (repo === this.#program.repo ? this.#program.sourceRoots : []).map((folder) => ({
      repo,
      folder: pathIn("", `./${folder}`),
    }));
    const declared = [...added("first"), ...beside, ...configured, ...enclosing, ...onPath, ...added("last")];
    return [...declared, ...nearby, ...others, ...holders].filter((root) => besideFile || root.folder !== above[0]);
  }

  #find(specifier: string, from: Unit, besideFile: boolean): Module | null {
    const dots = specifier.search(/[^.]|$/);
    const parts = specifier.slice(dots).split(".");
    const [top = ""] = parts;
    if (from.place === "library") return this.#outside(specifier);
    if (dots > 0) {
      const folder = foldersAbove(from.path)[dots - 1];
      return folder === undefined ? null : this.#at(from.repo, join(folder, parts.join("/")), specifier);
    }
    const roots = this.#rootsFor(top, from, besideFile);
    const found = roots.flatMap(({ repo, folder }) => this.#at(repo, join(folder, parts.join("/")), specifier) ?? []);
    const withSource = found.find(({ units }) => units.length > 0);
    if (withSource) return withSource;
    // A folder without __init__.py yields to a library of the same name.
    const isAtHand = roots.some(({ repo, folder }) => this.#at(repo, join(folder, top), top)?.units.length);
    return (isAtHand ? null : this.#outside(specifier)) ?? found[0] ?? null;
  }
}
