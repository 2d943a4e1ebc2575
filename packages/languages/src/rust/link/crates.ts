import { baseNameOf, folderOf, type ProvidedPackage, packageAt } from "@codereach/model";
import { parse } from "smol-toml";
import { type Decl, type Unit, unitOf } from "../../linker/facts.js";
import type { Program } from "../../linker/rules.js";
import type { Target } from "../../linker/values.js";
import { type CargoPackage, cargoReader, crateName, pathFrom } from "../manifests.js";

const STANDARD = /^(std|core|alloc)$/;
/** Where Cargo finds the root of a crate that no manifest lists. */
const CONVENTIONAL_ROOT = /(^|\/)(lib\.rs|main\.rs|build\.rs|(bin|tests|examples|benches)\/[^/]+)$/;

export const isModule = (decl: Decl): boolean => !decl.parent || decl.traits.includes("module");

export function moduleAround(decl: Decl): Decl {
  let module = decl;
  while (!isModule(module) && module.parent) module = module.parent;
  return module;
}

const pathsOf = ({ traits }: Decl): string[] => traits.flatMap((it) => (it.startsWith("path ") ? it.slice(5) : []));

/** Knows which file is which module of which crate, and which crates a file can name. */
export class Crates {
  readonly #program: Program;
  readonly #units = new Map<string, Unit>();
  /** The repository's own packages, by folder. */
  readonly #manifests = new Map<string, CargoPackage>();
  readonly #roots = new Map<Unit, Unit>();
  /** The `mod x;` that names each file, and the files that each names. */
  readonly #declarations = new Map<Unit, Decl>();
  readonly #files = new Map<Decl, Unit[]>();
  readonly #shared = new Set<Unit>();
  readonly #strays: ReadonlySet<Unit>;

  constructor(program: Program) {
    this.#program = program;
    const keyOf = ({ place, repo, path }: Unit): string => `${place === "library" ? "" : repo}\n${path}`;
    for (const unit of program.units) this.#units.set(keyOf(unit), unit);
    const read = cargoReader(program.configs, parse);
    for (const { root } of this.#packagesOf(program.repo)) {
      this.#manifests.set(root, read(pathFrom(root, "Cargo.toml")));
    }
    const listed = new Set([...this.#manifests.values()].flatMap(({ targets }) => targets));
    const isLibraryRoot = (unit: Unit): boolean => this.#packageOf(unit)?.entries[0] === unit.path;
    const roots = program.units.filter(
      (it) => isLibraryRoot(it) || listed.has(it.path) || CONVENTIONAL_ROOT.test(it.path),
    );
    // A file that looks like a root may be a module of another, as tests/util.rs often is.
    const rank = (unit: Unit): number =>
      isLibraryRoot(unit) ? 0 : unit.decls.some(({ traits }) => traits.includes("file")) ? 1 : 2;
    for (const root of roots.sort((a, b) => rank(a) - rank(b))) this.#enter(root, root, true);
    // What no `mod` reaches is often declared by a macro, and belongs to its package's main crate.
    const strays = program.units.filter((unit) => !this.#roots.has(unit));
    this.#strays = new Set(strays);
    const depthOf = ({ path }: Unit): number => path.replace(/\/mod\.rs$/, "").split("/").length;
    for (const unit of strays.sort((a, b) => depthOf(a) - depthOf(b))) {
      const folder = pathFrom(this.#packageOf(unit)?.root ?? "", "src");
      const main = this.#at(unit.repo, `${folder}/lib.rs`) ?? this.#at(unit.repo, `${folder}/main.rs`);
      this.#enter(unit, main && unit.path.startsWith(`${folder}/`) ? main : unit, baseNameOf(unit.path) === "mod.rs");
    }
  }

  rootOf(decl: Decl): Decl {
    return (this.#roots.get(unitOf(decl)) ?? unitOf(decl)).file;
  }

  /** For a file, the `mod x;` that names it. */
  declarationOf(module: Decl): Decl | undefined {
    return module.parent ? module : this.#declarations.get(unitOf(module));
  }

  parentOf(module: Decl): Decl | undefined {
    const around = this.declarationOf(module)?.parent;
    return around ? moduleAround(around) : undefined;
  }

  /** False when no chain of `mod` items is seen to lead to a declaration's file, so that its place is a guess. */
  isPlaced(decl: Decl): boolean {
    return !this.#strays.has(unitOf(decl));
  }

  /** Whether a declaration's file is a module of several crates. */
  isShared(decl: Decl): boolean {
    const declaration = this.#declarations.get(unitOf(decl));
    return this.#shared.has(unitOf(decl)) || (!!declaration && this.isShared(declaration));
  }

  inOnePackage(a: Decl, b: Decl): boolean {
    return this.#packageOf(unitOf(a)) === this.#packageOf(unitOf(b));
  }

  filesOf(declaration: Decl): Decl[] {
    return (this.#files.get(declaration) ?? []).map(({ file }) => file);
  }

  /** The root of a crate in the library's table. */
  described(name: string): Decl | undefined {
    return this.#at("", name)?.file;
  }

  /** The crate that a name stands for at the start of a path. */
  named(name: string, from: Unit): Target | undefined {
    if (STANDARD.test(name)) return this.described("std");
    if (name === "proc_macro" || name === "test") return { ecosystem: "builtin", package: name, names: [] };
    if (from.place === "library") return this.described(name);
    const home = this.#packageOf(from);
    const manifest = from.place === "own" && home ? this.#manifests.get(home.root) : undefined;
    if (!manifest) return from.place === "own" ? undefined : this.#provided(name);
    if (manifest.library.name === name && home) return this.#libraryOf(from.repo, home);
    const renamed = ({ root }: { root?: string }): boolean => this.#manifests.get(root ?? "\n")?.library.name === name;
    const needed = manifest.dependencies.get(name) ?? [...manifest.dependencies.values()].find(renamed);
    if (!needed) return undefined;
    const local = this.#packagesOf(from.repo).find(({ root }) => root === needed.root);
    if (local) return this.#libraryOf(from.repo, local);
    return this.#provided(crateName(needed.package)) ?? { ecosystem: "cargo", package: needed.package, names: [] };
  }

  /** A crate of another indexed repository, or else of the library's table. */
  #provided(name: string): Decl | undefined {
    for (const repo of this.#program.provides.keys()) {
      const others = repo === this.#program.repo ? [] : this.#packagesOf(repo);
      const found = others.find((provided) => crateName(provided.name) === name);
      if (found) return this.#libraryOf(repo, found);
    }
    return this.described(name) ?? this.described(name.replaceAll("_", "-"));
  }

  #libraryOf(repo: string, { entries: [path = ""] }: ProvidedPackage): Decl | undefined {
    return this.#at(repo, path)?.file;
  }

  #at(repo: string, path: string): Unit | undefined {
    return this.#units.get(`${repo}\n${path}`);
  }

  #packagesOf(repo: string): ProvidedPackage[] {
    return (this.#program.provides.get(repo) ?? []).filter(({ ecosystem }) => ecosystem === "cargo");
  }

  #packageOf({ repo, path, place }: Unit): ProvidedPackage | undefined {
    return place === "library" ? undefined : packageAt(this.#program.provides.get(repo) ?? [], path, "cargo");
  }

  /** The modules of a file that `ownsFolder` lie beside it, and those of any other in a folder of its name. */
  #enter(first: Unit, root: Unit, ownsFolder: boolean): void {
    if (this.#roots.has(first)) return;
    this.#roots.set(first, root);
    const pending = new Map([[first, ownsFolder]]);
    for (const [unit, isOwner] of pending) {
      const folderFor = (scope: Decl | null): string => {
        const module = scope && moduleAround(scope);
        if (!module?.parent) return isOwner ? folderOf(unit.path) : unit.path.slice(0, -".rs".length);
        return pathFrom(folderFor(module.parent), pathsOf(module)[0] ?? module.name);
      };
      for (const decl of unit.decls.filter(({ traits }) => traits.includes("file") && !traits.includes("template"))) {
        const folder = folderFor(decl.parent);
        const given = pathsOf(decl).map((path) => pathFrom(decl.parent?.parent ? folder : folderOf(unit.path), path));
        const usual = [`${decl.name}.rs`, `${decl.name}/mod.rs`].map((path) => pathFrom(folder, path));
        const files = (given.length > 0 ? given : usual).flatMap((path) => this.#at(unit.repo, path) ?? []);
        this.#files.set(decl, files);
        for (const file of files) if (this.#roots.has(file)) this.#shared.add(file);
        for (const file of files.filter((it) => !this.#roots.has(it))) {
          this.#roots.set(file, root);
          this.#declarations.set(file, decl);
          pending.set(file, given.length > 0 || baseNameOf(file.path) === "mod.rs");
        }
      }
    }
  }
}
