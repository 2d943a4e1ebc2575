import { append, groupBy } from "@codereach/model";
import type { JavaLinker } from "../../java/packages.js";
import { type Decl, type Expr, membersNamed, NO_DECLS, type Unit, unitOf } from "../../linker/facts.js";
import type { Memo, WeakMemo } from "../../linker/fuel.js";
import type { Linker } from "../../linker/linker.js";
import type { Program } from "../../linker/rules.js";
import {
  instance,
  type Meaning,
  type Member,
  type Module,
  NO_VALUES,
  UNKNOWN,
  type Value,
} from "../../linker/values.js";

export type KotlinLinker = Linker<KotlinPackages>;

/** The linker of the Java half of the family, whose types and conversions Kotlin builds on. */
export const javaOf = (linker: KotlinLinker): JavaLinker => linker.for(linker.index.javaUnit) as JavaLinker;

export const isKotlin = (decl: Decl): boolean => unitOf(decl).head.language === "kotlin";

/** A value of a type in the library tables, by its whole name. */
export function libraryType(linker: KotlinLinker, name: string, args = NO_VALUES): Value {
  const dot = name.lastIndexOf(".");
  const decl = javaOf(linker).index.type(name.slice(0, dot), name.slice(dot + 1));
  return decl ? instance(decl, args) : UNKNOWN;
}

/** `src/jvmTest` is nearer to `src/jvmMain` than to any other platform's sources. */
const foldersOf = ({ repo, path }: Unit): string[] => [repo, ...path.replace(/(Main|Test)\//, "/$1/").split("/")];

/** Of declarations that repeat each other in several modules or platforms, the one that a file most likely sees. */
export function nearest<T>(items: readonly T[], declOf: (item: T) => Decl, from: Unit): T | undefined {
  if (items.length < 2) return items[0];
  const here = foldersOf(from);
  const nearness = (item: T): number => {
    const differs = foldersOf(unitOf(declOf(item))).findIndex((folder, index) => folder !== here[index]);
    return (differs < 0 ? here.length : differs) + Number(declOf(item).traits.includes("expect")) / 2;
  };
  return items.reduce((best, next) => (nearness(next) > nearness(best) ? next : best));
}

/** Finds top-level declarations by package. */
export class KotlinPackages {
  /** What the names of types mean, by the declaration that they are written in. */
  readonly lookups = new Map<Decl, Memo<string, Meaning>>();
  /** What every name of a block asks again: its implicit receivers, and their members. */
  readonly receivers: WeakMemo<Expr, readonly Value[]> = new WeakMap();
  readonly members = new WeakMap<Value, Memo<string, readonly Member[]>>();
  readonly javaUnit: Unit;
  readonly #packages: Map<string, Unit[]>;
  readonly #roots: Set<string>;
  readonly #names = new Map<string, Map<string, Unit[]>>();

  constructor({ units }: Program) {
    this.#packages = groupBy(units, ({ head }) => head.module);
    this.javaUnit = this.#packages.get("java.lang")?.findLast(({ place }) => place === "library") as Unit;
    this.#roots = new Set(units.flatMap(({ place, head }) => (place === "library" ? [] : head.module.split(".", 1))));
  }

  /** Those that a file may see. Without `from`, all. */
  declared(packageName: string, name: string, from?: Unit): readonly Decl[] {
    let names = this.#names.get(packageName);
    if (!names) {
      names = new Map();
      const units = this.#packages.get(packageName) ?? [];
      // The table only stands in for a library whose source is not at hand.
      const written = packageName === "kotlin" ? [] : units.filter(({ place }) => place !== "library");
      for (const unit of written.length > 0 ? written : units)
        for (const declared of unit.head.names) append(names, declared, unit);
      this.#names.set(packageName, names);
    }
    const decls = names.get(name)?.flatMap((unit) => membersNamed(unit.file, name)) ?? NO_DECLS;
    return decls.filter((decl) => !from || decl.unit === from || !decl.modifiers.includes("private"));
  }

  /** Kotlin's libraries often have packages such as `okio`, which start with no domain. */
  module(linker: KotlinLinker, name: string): Module {
    const module = javaOf(linker).index.module(name);
    const [root = ""] = name.split(".", 1);
    const hasSource = module.units.some(({ place }) => place !== "library");
    if (root === "kotlin" && !hasSource) return { ...module, rest: { ecosystem: "builtin", package: name, names: [] } };
    if (module.rest || hasSource || this.#roots.has(root)) return module;
    return { ...module, rest: { ecosystem: "maven", package: name, names: [] } };
  }
}
