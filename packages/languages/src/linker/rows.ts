import {
  type ArgumentShape,
  compareSymbols,
  EdgeCollector,
  type EdgeKind,
  messageOf,
  type Site,
  type SymbolRow,
} from "@codereach/model";
import { fileSymbol } from "../file-symbol.js";
import type { FileAnalysis } from "../language.js";
import { addressOf } from "./addresses.js";
import { type Decl, type Expr, isType, membersNamed, ownerOf, type Row, type Unit, type Use, unitOf } from "./facts.js";
import { frameworkFacts } from "./framework-facts.js";
import type { Linker } from "./linker.js";
import { isDecl, optionsOf, type Target } from "./values.js";

function qualifiedNameOf(decl: Decl): string {
  const around = decl.parent && ownerOf(decl.parent);
  return [around?.parent && qualifiedNameOf(around), decl.receiver, decl.name].filter(Boolean).join(".");
}

/** The type of a name that is declared in a scope or around it. */
const typeAround = (scope: Decl | null, name: string): Decl | undefined =>
  scope ? (membersNamed(scope, name).find(isType) ?? typeAround(scope.parent, name)) : undefined;

function symbolOf<Index>(linker: Linker<Index>, decl: Decl, row: Row): SymbolRow {
  const { repo, path } = unitOf(decl);
  const { kind = decl.kind, modifier } = linker.rules.classify(decl, path, linker.index) ?? {};
  const modifiers = [...new Set([...decl.modifiers, ...(modifier ? [modifier] : [])])].sort();
  if (!decl.parent) return { ...fileSymbol(repo, path, { count: row.endLine }, row.doc, row.bodyHash), modifiers };
  const type = decl.receiver ? typeAround(decl.parent, decl.receiver) : undefined;
  const parent = ownerOf(type ?? decl.parent).id;
  return {
    id: decl.id,
    repo,
    path,
    kind,
    name: decl.name,
    qualifiedName: qualifiedNameOf(decl),
    parent,
    modifiers,
    ...row,
  };
}

function shapeOf(args: readonly Expr[]): ArgumentShape {
  const named = args.filter(({ op }) => op === "named").map(({ name }) => name);
  const spreads = args.filter(({ op }) => op === "spread").length;
  const shape: ArgumentShape = { count: args.length - named.length - spreads };
  if (named.length > 0) shape.named = named;
  if (spreads > 0) shape.spread = true;
  return shape;
}

function siteOf(expr: Expr, { line, column, form }: Use, withArguments: boolean): Site {
  const site: Site = { line, column, name: expr.name };
  if (withArguments) site.args = shapeOf(expr.args);
  if (form) site.form = form;
  return site;
}

class FileEdges<Index> {
  readonly collector: EdgeCollector;
  /** The files whose declarations this one uses. */
  readonly used = new Set<Unit>();
  readonly #linker: Linker<Index>;

  constructor(linker: Linker<Index>, unit: Unit) {
    this.#linker = linker;
    this.collector = new EdgeCollector(unit.path);
  }

  add(kind: EdgeKind, from: Decl, target: Target, site: Site): void {
    const isStandard = isDecl(target) ? unitOf(target).place === "library" : target.ecosystem === "builtin";
    // The standard library's types and constants are everywhere, and no change in a repository can concern them.
    if (isStandard && kind === "REFERENCES") return;
    const symbol = isDecl(target) && !isStandard ? (target.standIn ?? target) : undefined;
    if (symbol?.visible) this.used.add(unitOf(symbol));
    const address = addressOf(this.#linker, target);
    if (address) this.collector.add(kind, from.id, address.resolution, address.to, site);
  }

  addUse(expr: Expr, use: Use): void {
    const from = ownerOf(expr.scope);
    const { targets, referenced, kind = use.kind } = this.#linker.meaning(expr);
    const site = siteOf(expr, use, expr.op === "call");
    if (site.args) site.args = this.#linker.rules.argumentShape?.(this.#linker, expr, site.args) ?? site.args;
    for (const target of targets ?? []) this.add(kind, from, target, site);
    if (use.form !== "implicit") {
      for (const target of referenced ?? []) this.add("REFERENCES", from, target, siteOf(expr, use, false));
    }
    if (targets?.length === 0) this.collector.add(use.kind, from.id, "unresolved", expr.name, site);
  }

  addImport(expr: Expr, use: Use, file: Decl): void {
    const { value, targets } = this.#linker.meaning(expr);
    const site = siteOf(expr, use, false);
    const modules = optionsOf(value).filter((option) => option.kind === "module");
    const reached: Target[] = modules.flatMap((module): Target[] =>
      module.rest ? [module.rest] : this.#linker.rules.importedFiles(module, this.used).map((unit) => unit.file),
    );
    for (const target of modules.length > 0 ? [] : (targets ?? [])) {
      reached.push(isDecl(target) ? unitOf(target).file : { ...target, names: [] });
    }
    for (const target of reached) if (target !== file) this.add("IMPORTS", file, target, site);
    if (modules.length === 0 && targets?.length === 0)
      this.collector.add("IMPORTS", file.id, "unresolved", expr.name, site);
  }
}

function edgesOf<Index>(
  linker: Linker<Index>,
  unit: Unit,
  { rows, uses }: ReturnType<Unit["body"]>,
): FileAnalysis["edges"] {
  const edges = new FileEdges(linker, unit);
  for (const expr of uses) if (expr.use && expr.use.kind !== "IMPORTS") edges.addUse(expr, expr.use);
  for (const expr of uses) if (expr.use?.kind === "IMPORTS") edges.addImport(expr, expr.use, unit.file);
  for (const [index, decl] of unit.decls.entries()) {
    const row = rows[index];
    if (!row || !decl.parent) continue;
    for (const { kind, to, from } of linker.rules.relations(linker, decl)) {
      const written = kind === "OVERRIDES" && !from && !decl.modifiers.includes("synthetic");
      const name = to ? (isDecl(to) ? to.name : (to.names.at(-1) ?? "")) : decl.name;
      const site: Site = { line: row.nameLine, column: row.nameColumn, name };
      if (to) edges.add(kind, from ?? decl, to, written ? site : { ...site, form: "implicit" });
      else edges.collector.add(kind, decl.id, "unresolved", name, site);
    }
  }
  return edges.collector.edges();
}

/** The rows of one of the repository's own files, without its edges. */
export function declarationsOf<Index>(linker: Linker<Index>, unit: Unit, body = unit.body()): FileAnalysis {
  const symbols = unit.decls.flatMap((decl, index) => {
    const row = body.rows[index];
    return row ? [symbolOf(linker, decl, row)] : [];
  });
  return {
    path: unit.path,
    symbols: [...symbols.slice(0, 1), ...symbols.slice(1).sort(compareSymbols)],
    edges: [],
    problem: unit.head.problem,
    memo: "",
  };
}

/** Links one of the repository's own files. */
export function rowsOf<Index>(linker: Linker<Index>, unit: Unit, withFacts = false): FileAnalysis {
  const body = unit.body();
  const analysis = declarationsOf(linker, unit, body);
  linker.startFile();
  try {
    analysis.edges = edgesOf(linker, unit, body);
    const facts = withFacts && frameworkFacts(linker, unit, analysis.symbols, body.uses);
    if (facts) analysis.facts = facts;
  } catch (error) {
    // One file must not cost the repository its index.
    analysis.problem = {
      code: "PARSER_LIMIT",
      message: `Its expressions could not be followed (${messageOf(error)}), so its uses are left out.`,
    };
  }
  return analysis;
}
