import {
  type AssignmentFact,
  append,
  type ClassFact,
  cached,
  childId,
  type FileFacts,
  nameOfId,
  pathOfId,
  type SymbolId,
  type VariableFact,
} from "@codereach/model";
import { type CallSite, CodeFile, type CodeFunction } from "./code-file.js";
import { writtenNames } from "./names.js";

export type { CallSite, CodeFile, CodeFunction };

/** A file's facts as they are stored: decoded only if one of its `namesIn` or one of its symbols is asked for. */
export interface StoredFacts {
  names: readonly string[];
  decode(): FileFacts;
}

export interface InFile<Fact> {
  file: CodeFile;
  fact: Fact;
}

/** The facts of a whole repository, by symbol and by written name. Results are in the order of paths. */
export class Code {
  /** The files that have facts. */
  readonly paths: readonly string[];
  /** Every name that has been looked for. */
  readonly asked = new Set<string>();
  readonly #stored: ReadonlyMap<string, StoredFacts>;
  readonly #decoded = new Map<string, CodeFile>();
  readonly #pathsByName = new Map<string, string[]>();
  readonly #homes = new Map<SymbolId, CodeFile | undefined>();
  readonly #methods = new Map<SymbolId, CodeFunction[]>();
  readonly #sites = new Map<string, readonly CallSite[]>();
  readonly #assignments = new Map<string, readonly InFile<AssignmentFact>[]>();
  readonly #heirs = new Map<string, readonly SymbolId[]>();

  constructor(stored: ReadonlyMap<string, StoredFacts>) {
    this.#stored = stored;
    this.paths = [...stored.keys()].sort();
    for (const path of this.paths)
      for (const name of stored.get(path)?.names ?? []) append(this.#pathsByName, name, path);
  }

  file(path: string): CodeFile | undefined {
    const stored = this.#decoded.has(path) ? undefined : this.#stored.get(path);
    if (stored) this.#decoded.set(path, new CodeFile(path, stored.decode()));
    return this.#decoded.get(path);
  }

  #homeOf(id: SymbolId): CodeFile | undefined {
    return cached(this.#homes, id, () => this.file(pathOfId(id)));
  }

  #filesWith(name: string): CodeFile[] {
    this.asked.add(name);
    return this.#pathsByName.get(name)?.map((path) => this.file(path) as CodeFile) ?? [];
  }

  function(id: SymbolId): CodeFunction | undefined {
    return this.#homeOf(id)?.functionById.get(id);
  }

  class(id: SymbolId): InFile<ClassFact> | undefined {
    const file = this.#homeOf(id);
    const fact = file?.classById.get(id);
    return file && fact && { file, fact };
  }

  variable(id: SymbolId): InFile<VariableFact> | undefined {
    const file = this.#homeOf(id);
    const fact = file?.variableById.get(id);
    return file && fact && { file, fact };
  }

  /** The methods that a class declares itself, in whichever file. */
  methodsOf(id: SymbolId): CodeFunction[] {
    return cached(this.#methods, id, () =>
      this.#filesWith(nameOfId(id)).flatMap((file) => file.functions.filter(({ fact }) => fact.class === id)),
    );
  }

  /** The id of what a class or a module declares itself under a name. */
  memberOf(owner: SymbolId, name: string): SymbolId | undefined {
    const id = childId(owner, { name });
    if (this.variable(id) ?? this.function(id) ?? this.class(id)) return id;
    if (!this.class(owner)) return undefined;
    return this.methodsOf(owner).find(({ fact }) => fact.id && nameOfId(fact.id) === name)?.fact.id;
  }

  sitesNamed(name: string): readonly CallSite[] {
    return cached(this.#sites, name, () => this.#filesWith(name).flatMap((file) => file.sitesByName.get(name) ?? []));
  }

  assignmentsNamed(name: string): readonly InFile<AssignmentFact>[] {
    return cached(this.#assignments, name, () =>
      this.#filesWith(name).flatMap((file) => (file.assignmentsByName.get(name) ?? []).map((fact) => ({ file, fact }))),
    );
  }

  /** The names of the variables that are set to something of this name, or to its result. */
  aliasesOf(name: string): string[] {
    return this.#filesWith(name).flatMap((file) => (file.aliasesByName.get(name) ?? []).map(({ id }) => nameOfId(id)));
  }

  classesExtending(name: string): readonly SymbolId[] {
    return cached(this.#heirs, name, () =>
      this.#filesWith(name).flatMap(({ facts }) =>
        facts.classes
          .filter(({ bases }) => bases.some((base) => writtenNames(base, facts).includes(name)))
          .map(({ id }) => id),
      ),
    );
  }
}
