import { posix } from "node:path";
import { append, baseNameOf, folderOf, groupBy } from "@codereach/model";
import { type Decl, type Expr, type Unit, unitOf } from "../../linker/facts.js";
import type { Program } from "../../linker/rules.js";
import { includeFoldersOf } from "../build/cmake.js";
import { compileFlagsOf, type Flags } from "../build/compile-commands.js";
import { type Build, platformOf, truthOf, usualBuild } from "../conditions.js";
import { isStandardHeader } from "./standard-names.js";

/** The files that one includes, itself too. False for one that its build does not reach. */
type Sight = ReadonlyMap<Unit, boolean>;

/** All of them together grow with the square of a repository's size, so only the latest are kept. */
const MAX_REMEMBERED = 500;

function remembered<K, V>(cache: Map<K, V>, key: K, compute: () => V): V {
  const known = cache.get(key);
  if (known) return known;
  if (cache.size >= MAX_REMEMBERED) cache.clear();
  const value = compute();
  cache.set(key, value);
  return value;
}

function sharedFolders(a: string, b: string): number {
  const [left, right] = [a.split("/"), b.split("/")];
  const differs = left.findIndex((part, index) => part !== right[index]);
  return differs < 0 ? left.length : differs;
}

/** Which file each `#include` names, and so which declarations a file can see. */
export class Includes {
  readonly #units: readonly Unit[];
  readonly #byName: Map<string, Unit[]>;
  readonly #folders: Set<string>;
  readonly #flags: Map<string, Flags>;
  readonly #targets = new Map<Expr, Unit | undefined>();
  readonly #builds = new Map<Unit, (condition: string) => boolean>();
  readonly #sights = new Map<Unit, Sight>();
  readonly #allIncluders = new Map<Unit, Set<Unit>>();
  #includers: Map<Unit, Unit[]> | undefined;

  constructor(program: Program) {
    this.#units = program.units.filter(({ place }) => place !== "library");
    this.#byName = groupBy(this.#units, ({ path }) => baseNameOf(path));
    this.#folders = new Set(includeFoldersOf(program.configs));
    const own = new Set(this.#units.filter(({ place }) => place === "own").map(({ path }) => path));
    this.#flags = compileFlagsOf(program.configs, (path) => own.has(path));
  }

  target(include: Expr): Unit | undefined {
    if (!this.#targets.has(include)) this.#targets.set(include, this.#find(include));
    return this.#targets.get(include);
  }

  #find({ name, op, scope }: Expr): Unit | undefined {
    const from = unitOf(scope);
    const named = (this.#byName.get(baseNameOf(name)) ?? []).filter((unit) => unit !== from);
    const given = from.place === "own" ? (this.#flags.get(from.path)?.folders ?? []) : [];
    for (const folder of [...(op === "include" ? [folderOf(from.path)] : []), ...given]) {
      const found = named.find(({ repo, path }) => repo === from.repo && path === posix.join(folder, name));
      if (found) return found;
    }
    // The include path is not known for sure, so any folder may be on it.
    const ending = `/${posix.normalize(name).replace(/^(\.\.\/)+/, "")}`;
    const folderFor = ({ path }: Unit): string => path.slice(0, Math.max(path.length - ending.length, 0));
    const isDeclared = (unit: Unit): boolean => unit.place === "own" && this.#folders.has(folderFor(unit));
    const platform = platformOf(from.path) ?? "linux";
    const isForeign = (unit: Unit): boolean => (platformOf(folderFor(unit)) ?? platform) !== platform;
    const rank = (unit: Unit): number =>
      Number(unit.repo !== from.repo) * 1e4 +
      Number(isForeign(unit)) * 1e3 -
      Number(isDeclared(unit)) * 100 -
      sharedFolders(unit.path, from.path) * 2 -
      Number(/(^|\/)include$/.test(folderFor(unit)));
    return named
      .filter((unit) => `/${unit.path}`.endsWith(ending))
      .filter((unit) => !isStandardHeader(name) || (isDeclared(unit) && op === "include"))
      .sort((a, b) => rank(a) - rank(b))[0];
  }

  /** Whether a condition can hold in the build of a file. */
  #mayHold(unit: Unit): (condition: string) => boolean {
    return remembered(this.#builds, unit, () => {
      const macros = unit.place === "own" ? this.#flags.get(unit.path)?.macros : undefined;
      const usual = usualBuild(unit.head.language !== "c", macros?.get("_WIN32") ? "windows" : platformOf(unit.path));
      const build: Build = (macro) => macros?.get(macro) ?? usual(macro);
      const known = new Map([["", true]]);
      return (condition) => {
        if (!known.has(condition)) known.set(condition, truthOf(condition, build) !== false);
        return known.get(condition) === true;
      };
    });
  }

  sightOf(unit: Unit): Sight {
    return remembered(this.#sights, unit, () => {
      const sight = new Map([[unit, true]]);
      const mayHold = this.#mayHold(unit);
      for (const isReached of [true, false]) {
        for (const [including] of sight) {
          for (const { name: condition, of } of including.file.inputs) {
            const included = of && this.target(of);
            if (included && !sight.has(included) && (!isReached || mayHold(condition))) sight.set(included, isReached);
          }
        }
      }
      return sight;
    });
  }

  /** Whether the build of a file compiles a declaration, if it gets to the declaration's file. */
  isCompiled(decl: Decl, from: Unit): boolean {
    return this.#mayHold(from)(decl.traits[0]?.startsWith("if ") ? decl.traits[0].slice(3) : "");
  }

  /** Whether some file includes both, so that one may use what the other declares without including it. */
  areCompiledTogether(a: Unit, b: Unit): boolean {
    const [left, right] = [this.#includersOf(a), this.#includersOf(b)];
    for (const unit of left.size < right.size ? left : right) if (left.has(unit) && right.has(unit)) return true;
    return false;
  }

  #includersOf(unit: Unit): Set<Unit> {
    return remembered(this.#allIncluders, unit, () => {
      this.#includers ??= this.#readIncluders();
      const all = new Set([unit]);
      for (const included of all) for (const including of this.#includers.get(included) ?? []) all.add(including);
      return all;
    });
  }

  #readIncluders(): Map<Unit, Unit[]> {
    const includers = new Map<Unit, Unit[]>();
    for (const unit of this.#units) {
      for (const { of } of unit.file.inputs) {
        const included = of && this.target(of);
        if (included) append(includers, included, unit);
      }
    }
    return includers;
  }
}
