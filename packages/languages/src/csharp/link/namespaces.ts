import { append, BUILTIN, byKeys, groupBy } from "@codereach/model";
import {
  allMembers,
  type Decl,
  inLibrary,
  isType,
  membersNamed,
  NO_DECLS,
  type Unit,
  unitOf,
} from "../../linker/facts.js";
import type { Memo } from "../../linker/fuel.js";
import type { Linker } from "../../linker/linker.js";
import type { Program } from "../../linker/rules.js";
import {
  instance,
  type Meaning,
  type Module,
  NO_VALUES,
  type Outside,
  UNKNOWN,
  type Value,
} from "../../linker/values.js";
import { LISTED_TYPES } from "../library/listed-types.js";
import { namespaceOf, namespacesIn } from "./heads.js";
import { Projects } from "./projects.js";
import type { Level } from "./usings.js";

export type CSharpLinker = Linker<Namespaces>;

export const isFallback = ({ traits }: Decl): boolean => traits.includes("fallback");
export const joinNames = (outer: string, name: string): string => (outer ? `${outer}.${name}` : name);

const isPlatform = (namespace: string): boolean => /^System($|\.)/.test(namespace);

/** Which package holds a namespace is written nowhere in a repository, so the namespace stands for it. */
export const originOf = (namespace: string): Outside => ({
  ecosystem: isPlatform(namespace) ? BUILTIN : "nuget",
  package: namespace,
  names: [],
});

const isTypeAround = (decl: Decl): boolean => decl.parent !== null && isType(decl.parent);

/** By custom, further parts lie in files such as `Cart.Totals.cs`. */
const mainPartFirst = byKeys<Decl>(
  (decl) => Number(isFallback(decl)),
  (decl) => unitOf(decl).path.length,
);

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function remembered<K, V>(memo: Map<K, V>, key: K, compute: () => V): V {
  if (!memo.has(key)) memo.set(key, compute());
  return memo.get(key) as V;
}

/** Finds types and extension methods by namespace. */
export class Namespaces {
  readonly projects: Projects;
  /** What free names mean, by the declaration that they are written in. */
  readonly lookups = new Map<Decl, Memo<string, Meaning>>();
  /** By file or namespace, the places where its names are looked for. */
  readonly levels = new Map<Decl, readonly Level[]>();
  readonly #program: Program;
  readonly #units = new Map<string, Unit[]>();
  readonly #known = new Set<string>(["Microsoft"]);
  readonly #declared = new Set<string>();
  readonly #types = new Map<string, Map<string, Decl[]>>();
  readonly #extensions = new Map<string, Map<string, Decl[]>>();
  readonly #parts = new Map<Decl, readonly Decl[]>();
  readonly #library: Map<string, Decl[]>;

  constructor(program: Program) {
    this.#program = program;
    this.projects = new Projects(program);
    const addWithOuter = (names: Set<string>, name: string): void => {
      for (const parts = name.split("."); parts.length > 0; parts.pop()) names.add(parts.join("."));
    };
    for (const unit of program.units) {
      for (const name of namespacesIn(unit)) {
        append(this.#units, name, unit);
        addWithOuter(unit.place === "library" ? this.#known : this.#declared, name);
      }
    }
    for (const name of LISTED_TYPES.keys()) addWithOuter(this.#known, name);
    const library = program.units.filter(({ place }) => place === "library").flatMap(({ file }) => allMembers(file));
    this.#library = groupBy(library, ({ name }) => name);
  }

  exists(namespace: string): boolean {
    return this.#declared.has(namespace) || this.#known.has(namespace);
  }

  module(name: string): Module {
    const root = name.split(".")[0] ?? "";
    const isNeeded = (): boolean => this.#program.needs.some((need) => `${name}.`.startsWith(`${need.name}.`));
    // A namespace that is missing below one with source may have been deleted.
    const isOutside =
      this.#known.has(name) ||
      (!this.#declared.has(name) && (this.#known.has(root) || !this.#declared.has(root) || isNeeded()));
    return {
      kind: "module",
      name,
      units: this.#units.get(name) ?? [],
      rest: name && isOutside ? originOf(name) : null,
    };
  }

  /** A type of the library's table, in whichever namespace. */
  libraryType(name: string, arity: number): Decl | undefined {
    return this.#library.get(name)?.find(({ typeParameters }) => typeParameters.length === arity);
  }

  system(name: string, args = NO_VALUES): Value {
    const decl = this.libraryType(name, args.length);
    return decl ? instance(decl, args) : UNKNOWN;
  }

  /** Of several types of one name, that of the file's own project, or else the nearest by path. */
  type(namespace: string, name: string, arity: number, from: Unit): Decl | undefined {
    const fitting = this.#typesIn(namespace)
      .get(name)
      ?.filter((decl) => decl.typeParameters.length === arity && this.#isVisible(decl, from))
      .filter((decl) => unitOf(decl) === from || !(isPlatform(namespace) && isFallback(decl)));
    const rank = (decl: Decl): number => {
      const unit = unitOf(decl);
      const isAtHome = this.projects.of(unit) === this.projects.of(from);
      return unit.place === "library" ? 0 : 1 + Number(isAtHome) * 1e6 + sharedLength(unit.path, from.path);
    };
    const best = fitting?.reduce<Decl | undefined>((a, b) => (!a || rank(b) > rank(a) ? b : a), undefined);
    return best && this.whole(best);
  }

  extensions(namespace: string, name: string, from: Unit): Decl[] {
    const byName = remembered(this.#extensions, namespace, () => {
      const members = [...this.#typesIn(namespace).values()].flat().flatMap(allMembers);
      const found = members.filter(({ traits }) => traits.includes("extension"));
      return groupBy(found, (decl) => decl.name);
    });
    return byName.get(name)?.filter(({ parent }) => parent && this.#isVisible(parent, from)) ?? [];
  }

  /** The declarations that make up a type: its partial ones, and those in other branches of an `#if`. */
  partsOf(type: Decl): readonly Decl[] {
    if (inLibrary(type)) return [type];
    return remembered(this.#parts, type, () => {
      const { name, parent } = type;
      const namesakes =
        parent && isTypeAround(type)
          ? this.membersOf(parent, name)
          : (this.#typesIn(namespaceOf(type) ?? "").get(name) ?? []);
      const isPartial = ({ traits }: Decl): boolean => traits.includes("partial") && !traits.includes("file");
      const isPart = (other: Decl): boolean =>
        other.kind === type.kind &&
        other.typeParameters.length === type.typeParameters.length &&
        (other.unit === type.unit ||
          (isPartial(other) && isPartial(type) && this.projects.of(unitOf(other)) === this.projects.of(unitOf(type))));
      return namesakes.filter(isPart).sort(mainPartFirst);
    });
  }

  /** The part that stands for a type in values. */
  whole(type: Decl): Decl {
    return this.partsOf(type)[0] ?? type;
  }

  membersOf(type: Decl, name: string): readonly Decl[] {
    const parts = this.partsOf(type);
    return parts.length > 1 ? parts.flatMap((part) => membersNamed(part, name)) : membersNamed(type, name);
  }

  #isVisible(type: Decl, from: Unit): boolean {
    const unit = unitOf(type);
    if (unit === from || unit.place === "library") return true;
    if (type.traits.includes("file")) return false;
    return unit.repo === from.repo ? this.projects.sees(from, unit) : !type.traits.includes("internal");
  }

  #typesIn(namespace: string): Map<string, Decl[]> {
    return remembered(this.#types, namespace, () => {
      const isHere = (decl: Decl): boolean =>
        isType(decl) && (inLibrary(decl) ? !isTypeAround(decl) : namespaceOf(decl) === namespace);
      const types = this.#units.get(namespace)?.flatMap(({ decls }) => decls.filter(isHere)) ?? NO_DECLS;
      return groupBy(types, ({ name }) => name);
    });
  }
}
