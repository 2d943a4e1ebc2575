import {
  type Annotated,
  type AssignmentFact,
  append,
  type CallFact,
  type ClassFact,
  type FileFacts,
  type FunctionFact,
  type SymbolId,
  type VariableFact,
} from "@codereach/model";
import { writtenNames } from "./names.js";

export interface CodeFunction {
  file: CodeFile;
  index: number;
  fact: FunctionFact;
}

/** The declaration that an annotation stands on. */
export type AnnotationTarget =
  | { kind: "function"; function: CodeFunction }
  | { kind: "parameter"; function: CodeFunction; index: number }
  | { kind: "class" | "variable"; id: SymbolId };

/** A call or an annotation, as it is written. */
export class CallSite {
  readonly file: CodeFile;
  readonly fact: CallFact;
  readonly annotates: AnnotationTarget | undefined;
  readonly #name: string;
  #id: string | undefined;

  constructor(file: CodeFile, fact: CallFact, name: string, annotates: AnnotationTarget | undefined) {
    this.file = file;
    this.fact = fact;
    this.#name = name;
    this.annotates = annotates;
  }

  /** Its owner, its name and its place among the owner's calls of that name, so that most edits leave it alone. */
  get id(): string {
    if (this.#id === undefined) this.#numberNamesakes();
    return this.#id as string;
  }

  /** Few sites are ever asked for their id, which is long. */
  #numberNamesakes(): void {
    const ordinals = new Map<SymbolId, number>();
    for (const site of this.file.sitesByFirstName.get(this.#name) ?? []) {
      const { owner } = site.fact;
      ordinals.set(owner, (ordinals.get(owner) ?? 0) + 1);
      site.#id = `${owner} ${this.#name} ${ordinals.get(owner)}`;
    }
  }
}

/** One file's facts, with the indexes that folding needs. */
export class CodeFile {
  readonly path: string;
  readonly facts: FileFacts;
  readonly functions: CodeFunction[];
  readonly calls: CallSite[];
  readonly functionById = new Map<SymbolId, CodeFunction>();
  readonly classById: Map<SymbolId, ClassFact>;
  readonly variableById: Map<SymbolId, VariableFact>;
  readonly sitesByName = new Map<string, CallSite[]>();
  readonly sitesByFirstName = new Map<string, CallSite[]>();
  readonly assignmentsByName = new Map<string, AssignmentFact[]>();
  /** Variables, by the name of what they are set to. */
  readonly aliasesByName = new Map<string, VariableFact[]>();
  readonly annotationsById = new Map<SymbolId, CallSite[]>();

  constructor(path: string, facts: FileFacts) {
    this.path = path;
    this.facts = facts;
    this.functions = facts.functions.map((fact, index) => ({ file: this, index, fact }));
    this.calls = facts.calls.map((fact) => this.#addSite(fact));
    this.classById = new Map(facts.classes.map((fact) => [fact.id, fact]));
    this.variableById = new Map(facts.variables.map((fact) => [fact.id, fact]));
    for (const declared of this.functions) {
      const { id, owner, within, parameters } = declared.fact;
      if (id) this.functionById.set(id, declared);
      this.#addAnnotations(declared.fact, owner, { kind: "function", function: declared }, within);
      for (const [index, parameter] of parameters.entries())
        this.#addAnnotations(parameter, owner, { kind: "parameter", function: declared, index }, within);
    }
    for (const fact of facts.classes) this.#addAnnotations(fact, fact.id, { kind: "class", id: fact.id });
    for (const fact of facts.variables) {
      this.#addAnnotations(fact, fact.id, { kind: "variable", id: fact.id });
      for (const name of fact.value ? writtenNames(fact.value, facts) : []) append(this.aliasesByName, name, fact);
    }
    for (const fact of facts.assignments)
      for (const name of writtenNames(fact.target, facts)) append(this.assignmentsByName, name, fact);
  }

  /** The function with this index and those around it, the innermost first. */
  around(index: number | undefined): CodeFunction[] {
    const inner = index === undefined ? undefined : this.functions[index];
    return inner ? [inner, ...this.around(inner.fact.within)] : [];
  }

  #addSite(fact: CallFact, annotates?: AnnotationTarget): CallSite {
    const names = writtenNames(fact.callee, this.facts);
    const first = names[0] ?? "";
    const site = new CallSite(this, fact, first, annotates);
    append(this.sitesByFirstName, first, site);
    for (const name of names) append(this.sitesByName, name, site);
    return site;
  }

  #addAnnotations({ annotations = [] }: Annotated, owner: SymbolId, target: AnnotationTarget, within?: number): void {
    for (const annotation of annotations) {
      const { at, callee } = annotation;
      const end = { line: at.line, column: at.column + (writtenNames(callee, this.facts)[0]?.length ?? 0) };
      append(
        this.annotationsById,
        owner,
        this.#addSite({ ...annotation, owner, within, span: { start: at, end } }, target),
      );
    }
  }
}
