import { posix } from "node:path";
import { append, folderOf, groupBy, packageAt, pathBelow } from "@codereach/model";
import { type Decl, NO_DECLS, type Unit, unitOf } from "../linker/facts.js";
import type { Program } from "../linker/rules.js";
import type { Module, Outside } from "../linker/values.js";
import { directives } from "./manifests.js";
import { constraintOf, distanceFromDefault } from "./variants.js";

export const isTestFile = (path: string): boolean => path.endsWith("_test.go");

interface GoModule {
  name: string;
  repo: string;
  root: string;
}

/** The declarations of the files that share a folder and a package clause. */
interface Scope {
  names: Map<string, Decl[]>;
  /** By receiver, then by name. */
  methods: Map<string, Map<string, Decl[]>>;
}

const folderKey = (repo: string, folder: string): string => `${repo}\n${folder}`;
const keyOfUnit = (unit: Unit): string => folderKey(unit.place === "library" ? "" : unit.repo, folderOf(unit.path));

/** The part of an import path below a module. The standard library's own module has no prefix. */
const below = (module: string, path: string): string | null =>
  module === path ? "" : module === "std" && isStandard(path) ? path : pathBelow(module, path);

const isStandard = (path: string): boolean => !/^[^/]*\./.test(path);

function modulesOf(program: Program): GoModule[] {
  const provided = [...program.provides].flatMap(([repo, packages]) =>
    packages.filter(({ ecosystem }) => ecosystem === "go").map(({ name, root }) => ({ name, repo, root })),
  );
  const replaced = [...program.configs].flatMap(([path, text]) =>
    directives(text, "replace").flatMap((words) => {
      const target = words[words.indexOf("=>") + 1] ?? "";
      const root = posix.join(folderOf(path), target).replace(/^\.$|\/$/, "");
      const isLocal = target.startsWith(".") && !root.startsWith("..");
      return isLocal && words[0] ? [{ name: words[0], repo: program.repo, root }] : [];
    }),
  );
  const isForeign = ({ repo }: GoModule): number => Number(repo !== program.repo);
  return [...replaced, ...provided].sort((a, b) => b.name.length - a.name.length || isForeign(a) - isForeign(b));
}

/** Finds packages by import path, and declarations by package. */
export class GoPackages {
  readonly #program: Program;
  readonly #modules: GoModule[];
  readonly #folders: Map<string, Unit[]>;
  readonly #resolved = new Map<string, Module | null>();
  readonly #scopes = new Map<string, Scope>();
  readonly #scopeOfUnit = new Map<Unit, Scope>();
  readonly #distances = new Map<string, number>();

  constructor(program: Program) {
    this.#program = program;
    this.#modules = modulesOf(program);
    this.#folders = groupBy(program.units, keyOfUnit);
  }

  /** Null for a path that should be in the repository and is not. */
  resolve(path: string, from: Unit): Module | null {
    const key = `${keyOfUnit(from)}\n${path}`;
    if (!this.#resolved.has(key)) this.#resolved.set(key, this.#find(path, from));
    return this.#resolved.get(key) ?? null;
  }

  #find(path: string, from: Unit): Module | null {
    const home = packageAt(this.#program.provides.get(from.repo) ?? [], from.path, "go");
    const owners = this.#modules.filter(({ name }) => below(name, path) !== null);
    // Several modules may share a name, as copies of an example do.
    const nearest = owners.filter(({ name, root }) => name === owners[0]?.name && root === home?.root);
    for (const { name, repo, root } of from.place === "library" ? [] : [...nearest, ...owners]) {
      const found = this.#moduleAt(repo, [root, below(name, path)].filter(Boolean).join("/"), path, from);
      if (found) return found;
    }
    const needed = this.#program.needs.filter(({ name }) => below(name, path) !== null).map(({ name }) => name);
    const [module] = needed.sort((a, b) => b.length - a.length);
    if (owners[0] && owners[0].name.length >= (module?.length ?? 0) && from.place !== "library") return null;
    if (!home && from.place === "own" && !isStandard(path)) {
      // Without a go.mod, the folder lies somewhere in a GOPATH, and only the end of its import path is known.
      const parts = path.split("/");
      for (let skipped = 2; skipped < parts.length; skipped++) {
        const found = this.#moduleAt(from.repo, parts.slice(skipped).join("/"), path, from);
        if (found) return found;
      }
    }
    const name = module ?? path;
    const inner = below(name, path);
    const ecosystem = !module && isStandard(path) ? "builtin" : "go";
    const rest: Outside = { ecosystem, package: name, names: inner ? [inner] : [] };
    return { kind: "module", name: path, units: this.#folders.get(folderKey("", path)) ?? [], rest };
  }

  /** The package-level declarations of a name, in the package that a file belongs to. */
  declared(unit: Unit, name: string): readonly Decl[] {
    return this.#scopeOf(unit).names.get(name) ?? NO_DECLS;
  }

  methods(type: Decl): ReadonlyMap<string, readonly Decl[]> | undefined {
    return type.parent?.kind === "FILE" ? this.#scopeOf(unitOf(type)).methods.get(type.name) : undefined;
  }

  universe(name: string): readonly Decl[] {
    const unit = this.#folders.get(folderKey("", "builtin"))?.[0];
    return unit ? this.declared(unit, name) : NO_DECLS;
  }

  /** Of several declarations of one name, those that can be built together with a file, the usual build first. */
  variants(decls: readonly Decl[], from: Unit): readonly Decl[] {
    if (decls.length === 0 || (decls.length === 1 && decls[0]?.unit === from)) return decls;
    const seesTests = (unit: Unit): boolean => isTestFile(from.path) && keyOfUnit(unit) === keyOfUnit(from);
    const visible = decls.filter((decl) => !isTestFile(unitOf(decl).path) || seesTests(unitOf(decl)));
    if (visible.length < 2) return visible;
    const here = visible.filter((decl) => decl.unit === from);
    if (here.length > 0) return here;
    const rank = (decl: Decl): number => {
      const both = [constraintOf(from), constraintOf(unitOf(decl))].filter(Boolean).join(" && ");
      const distance = this.#distances.get(both) ?? distanceFromDefault(both);
      this.#distances.set(both, distance);
      return distance;
    };
    const possible = visible.filter((decl) => rank(decl) < Infinity).sort((a, b) => rank(a) - rank(b));
    return possible.length > 0 ? possible : visible;
  }

  #moduleAt(repo: string, folder: string, name: string, from: Unit): Module | undefined {
    const key = folderKey(repo, folder);
    const all = this.#folders.get(key) ?? [];
    // Generators and documentation stand beside a package under other names.
    const rank = (unit: Unit): number =>
      Number(isTestFile(unit.path)) * 2 +
      Number(/^(main|documentation|)$/.test(unit.head.module) || constraintOf(unit).includes("(ignore)"));
    const clause = all.toSorted((a, b) => rank(a) - rank(b))[0]?.head.module;
    const units = all.filter(
      (unit) => unit.head.module === clause && (!isTestFile(unit.path) || key === keyOfUnit(from)),
    );
    return units.length > 0 ? { kind: "module", name, units, rest: null } : undefined;
  }

  #scopeOf(unit: Unit): Scope {
    const known = this.#scopeOfUnit.get(unit);
    if (known) return known;
    const key = `${keyOfUnit(unit)}\n${unit.head.module}`;
    const scope = this.#scopes.get(key) ?? this.#readScope(unit);
    this.#scopes.set(key, scope);
    this.#scopeOfUnit.set(unit, scope);
    return scope;
  }

  #readScope(unit: Unit): Scope {
    const scope: Scope = { names: new Map(), methods: new Map() };
    for (const sibling of this.#folders.get(keyOfUnit(unit)) ?? []) {
      if (sibling.head.module !== unit.head.module) continue;
      for (const decl of sibling.decls) {
        if (decl.parent?.kind !== "FILE") continue;
        const names = decl.receiver ? (scope.methods.get(decl.receiver) ?? new Map()) : scope.names;
        if (decl.receiver) scope.methods.set(decl.receiver, names);
        append(names, decl.name, decl);
      }
    }
    return scope;
  }
}
