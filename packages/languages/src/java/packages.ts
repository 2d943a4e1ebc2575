import { append, groupBy } from "@codereach/model";
import { type Decl, isType, membersNamed, type Unit } from "../linker/facts.js";
import type { Memo } from "../linker/fuel.js";
import type { Linker } from "../linker/linker.js";
import type { Program } from "../linker/rules.js";
import { instance, type Meaning, type Module, NO_VALUES, type Outside, UNKNOWN, type Value } from "../linker/values.js";

export type JavaLinker = Linker<JavaPackages>;

const PLATFORM =
  /^(java|jdk|sun|com\.sun|org\.w3c\.dom|org\.xml\.sax|javax\.(?!servlet|inject|persistence|validation|ws|annotation$))/;
const DOMAIN = /^(java|javax|jakarta|org|com|net|io|edu|gov|dev|android|androidx|[a-z]{2})$/;
/** Libraries whose packages say nothing of their coordinates. */
const COORDINATES: Record<string, string> = {
  "com.google.common": "com.google.guava:guava",
  lombok: "org.projectlombok:lombok",
  junit: "junit:junit",
};

function sharedLength<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Finds types by package. */
export class JavaPackages {
  /** What free names mean, by the class that they are written in; and the methods of a class. */
  readonly lookups = new Map<Decl, Memo<string, Meaning>>();
  readonly #program: Program;
  readonly #packages: Map<string, Unit[]>;
  readonly #prefixes = new Set<string>();
  readonly #types = new Map<string, Map<string, Unit[]>>();
  readonly #implied = new Map<Unit, Decl>();
  readonly #modules = new Map<string, Module>();

  constructor(program: Program) {
    this.#program = program;
    this.#packages = groupBy(program.units, ({ head }) => head.module);
    for (const [name, units] of this.#packages) {
      const parts = units[0]?.place === "library" ? [] : name.split(".");
      for (; parts.length > 0; parts.pop()) this.#prefixes.add(parts.join("."));
    }
  }

  /** Where modules declare one name twice, the nearest to the file that uses it. */
  type(packageName: string, name: string, from?: Unit): Decl | undefined {
    let types = this.#types.get(packageName);
    if (!types) {
      types = new Map();
      for (const unit of this.#packages.get(packageName) ?? []) {
        const implied = this.#program.rules.get(unit.head.language)?.impliedType?.(unit);
        if (implied) this.#implied.set(unit, implied);
        for (const declared of [...unit.head.names, ...(implied ? [implied.name] : [])]) append(types, declared, unit);
      }
      this.#types.set(packageName, types);
    }
    const typeIn = (unit: Unit): Decl | undefined => {
      const implied = this.#implied.get(unit);
      return implied?.name === name ? implied : membersNamed(unit.file, name).find(isType);
    };
    // A Kotlin function may have the name of a class.
    const named = types.get(name) ?? [];
    const units = named.length > 1 ? named.filter(typeIn) : named;
    const nearness = (unit: Unit): number =>
      unit.repo === from?.repo ? 1 + sharedLength(unit.path.split("/"), from.path.split("/")) : 0;
    const unit =
      units.length > 1 && from
        ? units.reduce((best, next) => (nearness(next) > nearness(best) ? next : best))
        : units[0];
    return unit && typeIn(unit);
  }

  /** A value of a type in java.lang. */
  lang(name: string, args = NO_VALUES): Value {
    const decl = this.type("java.lang", name);
    return decl ? instance(decl, args) : UNKNOWN;
  }

  isPackage(name: string): boolean {
    return this.#prefixes.has(name) || DOMAIN.test(name) || name === "lombok";
  }

  module(name: string): Module {
    const module = this.#modules.get(name) ?? {
      kind: "module",
      name,
      units: this.#packages.get(name) ?? [],
      rest: this.#outside(name),
    };
    this.#modules.set(name, module);
    return module;
  }

  /** Null for a package that is, or looks like, one of those whose source is at hand. */
  #outside(name: string): Outside | null {
    if (this.#packages.get(name)?.some(({ place }) => place !== "library")) return null;
    if (PLATFORM.test(name)) return { ecosystem: "builtin", package: name, names: [] };
    const parts = name.split(".");
    const shared = parts.findLastIndex((_, index) => this.#prefixes.has(parts.slice(0, index + 1).join("."))) + 1;
    const artifact = this.#artifactOf(parts, shared);
    if (artifact) return { ecosystem: "maven", package: artifact, names: parts };
    return shared < 2 && DOMAIN.test(parts[0] ?? "") ? { ecosystem: "maven", package: name, names: [] } : null;
  }

  /** The needed artifact that most likely holds a package. Only its jar could say for certain. */
  #artifactOf(parts: readonly string[], sharedWithSource: number): string | undefined {
    const known = COORDINATES[parts.slice(0, 3).join(".")] ?? COORDINATES[parts[0] ?? ""];
    if (typeof known === "string") return known;
    const provided = new Set([...this.#program.provides.values()].flat().map(({ name }) => name));
    let best: { name: string; score: number } | undefined;
    for (const { name } of this.#program.needs.filter((need) => !provided.has(need.name))) {
      const [group = [], artifact = []] = name.split(":").map((part) => part.split(/[.-]/));
      const common = sharedLength(group, parts);
      const hits = artifact.filter((word) => parts.slice(sharedWithSource).includes(word)).length;
      const byGroup = common === group.length && common > sharedWithSource;
      const score = common * 2 + hits * 3 - artifact.length / 10;
      const fits = byGroup || (hits > 0 && (common >= 2 || hits === artifact.length));
      if (fits && score > (best?.score ?? 0)) best = { name, score };
    }
    return best?.name;
  }
}
