import type { Term } from "@codereach/model";
import type { CallSite, CodeFile } from "../folding/code.js";
import type { Project } from "../framework.js";
import { optionOf } from "../javascript/options.js";
import { classesOf } from "../typing/classes.js";
import { missWord, useWord } from "../typing/uses.js";
import { argumentOf, entriesIn, type Word, type Written, wordsIn } from "../typing/written.js";
import type { Model, Schema } from "./schema.js";

const GIVES_ROWS = /^(?:find(?:Unique|First)(?:OrThrow)?|findMany|create|update|upsert|delete|\w+ManyAndReturn)$/;
const OPERATIONS =
  `findUnique findUniqueOrThrow findFirst findFirstOrThrow findMany create createMany createManyAndReturn
  update updateMany updateManyAndReturn upsert delete deleteMany count aggregate groupBy`.split(/\s+/);
/** The keys of a query that hold more of the same model. */
const NESTING =
  /^(?:where|data|select|include|omit|orderBy|cursor|having|AND|OR|NOT|some|every|none|is|isNot|create|createMany|update|updateMany|upsert|connect|connectOrCreate|disconnect|set|delete|deleteMany|_count|_sum|_avg|_min|_max)$/;
const MAX_NESTING = 12;

/** Finds what the code reads and writes of the schema's models. */
export class Client {
  readonly #project: Project;
  readonly #schemaOf: (file: CodeFile) => Schema;

  constructor(project: Project, schemaOf: (file: CodeFile) => Schema) {
    this.#project = project;
    this.#schemaOf = schemaOf;
  }

  /** The client is often generated into a folder that is not committed, so it is also known by its class's name. */
  #isClient(term: Term | undefined, file: CodeFile, depth = 0): boolean {
    if (!term || depth > MAX_NESTING) return false;
    const { code } = this.#project.program;
    const is = (it: Term | undefined, where = file): boolean => this.#isClient(it, where, depth + 1);
    switch (term.kind) {
      case "outside":
        return /[#.](?:Prisma|Transaction)Client$/.test(term.key);
      case "unknown":
        return term.name === "PrismaClient";
      case "either":
        return term.options.some((it) => is(it));
      case "self":
        return is({ kind: "symbol", id: term.type });
      case "member":
        return term.name === "$extends" && is(term.of);
      case "result":
        return is(file.calls[term.call]?.fact.callee);
      case "parameter": {
        const isOpenedBy = ({ fact: { callee, args } }: CallSite): boolean =>
          args[0]?.kind === "function" && args[0].index === term.function && callee.kind === "member" && is(callee.of);
        const written = file.facts.functions[term.function]?.parameters[term.index]?.type;
        return is(written) || (file.sitesByName.get("$transaction") ?? []).some(isOpenedBy);
      }
      case "symbol": {
        if (term.id.endsWith("#PrismaClient")) return true;
        const [variable, declared, made] = [code.variable(term.id), code.class(term.id), code.function(term.id)];
        const writes = variable?.file.facts.assignments.filter(
          ({ target: it }) => it.kind === "symbol" && it.id === term.id,
        );
        const terms = variable
          ? [variable.fact.type, variable.fact.value, ...(writes ?? []).map(({ value }) => value)]
          : (declared?.fact.bases ?? made?.fact.returns ?? []);
        return terms.some((it) => is(it, (variable ?? declared ?? made)?.file));
      }
      default:
        return false;
    }
  }

  /** The model of `client.user`. */
  #delegated(term: Term, file: CodeFile): Model | undefined {
    if (term.kind !== "member" || !this.#isClient(term.of, file)) return undefined;
    const schema = this.#schemaOf(file);
    return schema.get(term.name.charAt(0).toUpperCase() + term.name.slice(1)) ?? schema.get(term.name);
  }

  /** The model of a row or of a list of rows. */
  #rowOf(term: Term | undefined, file: CodeFile, depth = 0): Model | undefined {
    if (!term || depth > MAX_NESTING) return undefined;
    const rowOf = (it: Term | undefined, where = file) => this.#rowOf(it, where, depth + 1);
    if (term.kind === "element") return rowOf(term.of);
    if (term.kind === "member") return this.#schemaOf(file).get(rowOf(term.of)?.fields.get(term.name)?.type ?? "");
    const callee = term.kind === "result" ? file.calls[term.call]?.fact.callee : undefined;
    if (callee?.kind === "member") return GIVES_ROWS.test(callee.name) ? this.#delegated(callee.of, file) : undefined;
    const own = callee?.kind === "symbol" ? this.#project.program.code.function(callee.id) : undefined;
    const models = new Set(own?.fact.returns.filter(({ kind }) => kind !== "literal").map((it) => rowOf(it, own.file)));
    return models.size === 1 ? [...models][0] : undefined;
  }

  #useField(model: Model, word: Word): void {
    const field = model.fields.get(word.text);
    if (field) useWord(this.#project, word, field.id);
    else missWord(this.#project, word);
  }

  #readQuery(schema: Schema, model: Model, query: Written | undefined, formOf: FormOf, depth = 0): void {
    const { program, findings } = this.#project;
    if (depth > MAX_NESTING) return;
    for (const [word, value] of entriesIn(program.code, query)) {
      const field = model.fields.get(word.text);
      const inner = field ? schema.get(field.type) : NESTING.test(word.text) ? model : undefined;
      if (field)
        findings.reference(word.from, field.id, { ...word.site, name: word.text, ...formOf(value.file, word) });
      else if (!inner) missWord(this.#project, word);
      if (inner) this.#readQuery(schema, inner, value, formOf, depth + 1);
    }
    for (const word of ["by", "distinct"].flatMap((it) => wordsIn(program.code, optionOf(program.code, query, it))))
      this.#useField(model, word);
  }

  async derive(): Promise<void> {
    const { program, findings } = this.#project;
    const { files } = classesOf(this.#project);
    const sites = OPERATIONS.flatMap((name) => program.code.sitesNamed(name));
    const texts = await this.#project.read([...new Set(sites.map(({ file }) => file.path))]);
    const lines = new Map([...texts].map(([path, text]) => [path, text.split("\n")]));
    const formOf: FormOf = ({ path }, { site, text }) => {
      const after = lines.get(path)?.[site.line - 1]?.slice(site.column - 1 + text.length) ?? ":";
      return /^["']?\s*:/.test(after) ? {} : { form: "shorthand" };
    };
    for (const site of sites) {
      const { callee, owner, at } = site.fact;
      const delegate = callee.kind === "member" ? callee.of : undefined;
      if (delegate?.kind !== "member" || !this.#isClient(delegate.of, site.file)) continue;
      const model = this.#delegated(delegate, site.file);
      if (!model) {
        findings.missing(owner, { ...at, name: delegate.name });
        continue;
      }
      findings.reference(owner, model.id, { ...at, name: delegate.name, form: "implicit" });
      this.#readQuery(this.#schemaOf(site.file), model, argumentOf(site, 0), formOf);
    }
    for (const file of files)
      for (const { term, owner, at } of file.facts.reads ?? []) {
        const model = term.kind === "member" ? this.#rowOf(term.of, file) : undefined;
        if (!model || term.kind !== "member") continue;
        const field = model.fields.get(term.name);
        if (field) findings.reference(owner, field.id, { ...at, name: term.name });
        else if (!(term.name in Array.prototype)) missWord(this.#project, { from: owner, site: at, text: term.name });
      }
  }
}

/** Tells whether a key stands alone, as in `{ email }`, where a rename must keep the variable. */
type FormOf = (file: CodeFile, key: Word) => { form?: "shorthand" };
