import { append } from "@codereach/model";
import { type Decl, type Expr, isType, membersNamed } from "../../linker/facts.js";
import type { Linker } from "../../linker/linker.js";
import type { Program } from "../../linker/rules.js";
import { isDecl } from "../../linker/values.js";
import { has, Names } from "./names.js";
import type { Head } from "./types.js";

export type RustLinker = Linker<RustIndex>;

export interface Impl {
  decl: Decl;
  /** Undefined for an inherent one. */
  trait: Head | undefined;
  members: Map<string, Decl[]>;
}

/** The head of `impl<T> Trait for T`. */
export const BLANKET = "*";
const MAX_ALIASES = 10;
const NO_IMPLS: readonly Impl[] = [];

/** Lists every `impl` under its type. That takes names alone, so inference never waits for itself. */
export class RustIndex {
  readonly names: Names;
  readonly #byHead = new Map<Head, Impl[]>();
  readonly #byDecl = new Map<Decl, Impl>();
  readonly #ownMembers = new Set<string>();
  readonly #openTraits = new Set<Head>();
  readonly #providers = new Map<Head, Map<string, readonly Impl[]>>();

  constructor(program: Program) {
    this.names = new Names(program);
    for (const { decls, place } of program.units) {
      for (const decl of decls) {
        if (has(decl, "impl")) this.#add(decl);
        const impl = decl.parent && this.#byDecl.get(decl.parent);
        if (impl) append(impl.members, decl.name, decl);
        if (place !== "library" && (decl.kind === "METHOD" || decl.kind === "FIELD")) this.#ownMembers.add(decl.name);
      }
    }
  }

  of(head: Head | undefined): readonly Impl[] {
    return (head && this.#byHead.get(head)) || NO_IMPLS;
  }

  implAt(decl: Decl | null): Impl | undefined {
    return decl ? this.#byDecl.get(decl) : undefined;
  }

  /** The implementations for a type that have a member, themselves or as their trait's default. */
  providing(head: Head | undefined, name: string): readonly Impl[] {
    if (!head) return NO_IMPLS;
    const known = this.#providers.get(head) ?? new Map<string, readonly Impl[]>();
    const found = known.get(name) ?? this.of(head).filter((impl) => membersOf(impl, name).length > 0);
    this.#providers.set(head, known.set(name, found));
    return found;
  }

  /** Whether any type with source has a member of this name. */
  declaresMember(name: string): boolean {
    return this.#ownMembers.has(name);
  }

  /** Whether a macro implements the trait, for types that are not known. */
  isOpen(trait: Head): boolean {
    return this.#openTraits.has(trait);
  }

  #add(decl: Decl): void {
    const [written] = decl.inputs;
    const impl: Impl = { decl, trait: written && (this.#headOf(written) ?? "unknown"), members: new Map() };
    this.#byDecl.set(decl, impl);
    if (impl.trait && has(decl, "template")) this.#openTraits.add(impl.trait);
    const head = decl.value && this.#headOf(decl.value);
    // `impl<T: Trait> Trait for &T` only forwards, and references are not told from what they point at.
    if (head && !has(decl, "template") && !(head === BLANKET && has(decl, "reference")))
      append(this.#byHead, head, impl);
  }

  #headOf(type: Expr | null | undefined, aliases = 0): Head | undefined {
    if (!type || aliases > MAX_ALIASES) return undefined;
    if (type.op === "variable") return aliases === 0 ? BLANKET : undefined;
    if (type.op === "generic") return this.#headOf(type.of, aliases);
    if (type.op === "native") return type.name === "dyn" ? this.#headOf(type.args[0], aliases) : type.name;
    const [target] = this.names.resolve(type) ?? [];
    if (!target) return undefined;
    if (!isDecl(target)) {
      const name = target.names.at(-1);
      return name === "Result" ? this.names.standard(name) : `foreign ${name}`;
    }
    return target.kind === "TYPE" ? this.#headOf(target.value, aliases + 1) : isType(target) ? target : undefined;
  }
}

export const membersOf = ({ members, trait }: Impl, name: string): readonly Decl[] =>
  members.get(name) ?? (typeof trait === "object" ? membersNamed(trait, name) : []);
