import { type ExternalKey, formatKey, keyOfSymbol, packageAt, type Resolution, type SymbolId } from "@codereach/model";
import { ts } from "../compiler/compiler.js";
import type { Program } from "../compiler/program.js";
import { importedByExpression } from "../extract/imports.js";
import type { Declaration } from "../extract/outline.js";
import { type Name, nameIn, valueIn } from "../extract/syntax.js";
import { builtinKey } from "../project/bundled-types.js";
import type { Link, Repo } from "../project/modules.js";
import type { Unit } from "../project/workspace.js";
import { answerInProcess } from "../types/in-process.js";
import type { Ask } from "../types/questions.js";
import { aliasedValue, type Referent, Referents } from "./referents.js";

/** The far end of an edge. */
export interface Target {
  resolution: Resolution;
  to: string;
  /** For a symbol whose source is at hand, in this repository or another. */
  declaration?: Declaration;
  builtin?: boolean;
}

/** A value and a type may share a name; an import takes both. */
export type Meaning = "value" | "type" | "any";

const MAX_ALIASES = 8;

type Known = Map<Referent, Target[]>;

function eachOnce(referents: readonly Referent[], known: Known, find: (referent: Referent) => Target[]): Target[] {
  const of = (referent: Referent): Target[] => {
    let found = known.get(referent);
    if (!found) {
      found = find(referent);
      if (referent.kind !== "unknown") known.set(referent, found);
    }
    return found;
  };
  const [first] = referents;
  return first && referents.length === 1 ? of(first) : referents.flatMap(of);
}

const external = (key: ExternalKey): Target => ({
  resolution: "external",
  to: formatKey(key),
  builtin: key.ecosystem === "builtin",
});

/** Says where names go, as ids and keys. It is all that the edges know of the checker. */
export class Targets {
  readonly referents: Referents;
  readonly program: Program;
  readonly #named: Record<Meaning, Known> = { value: new Map(), type: new Map(), any: new Map() };
  readonly #called: Known = new Map();

  /** Without `ask`, the program's own checker answers all questions about types. */
  constructor(program: Program, ask: Ask = (question) => answerInProcess(question, program.checker)) {
    this.program = program;
    this.referents = new Referents(program, ask);
  }

  /** The symbols that referents are; a local or a parameter is none. */
  named(referents: readonly Referent[], meaning: Meaning): Target[] {
    return eachOnce(referents, this.#named[meaning], (referent) => this.#name(referent, meaning));
  }

  /** What runs when referents are called: `const b = a` and `{ b: a }` lead on to `a`. */
  called(referents: readonly Referent[]): Target[] {
    return eachOnce(referents, this.#called, (referent) => this.#call(referent, 0));
  }

  #name(referent: Referent, meaning: Meaning): Target[] {
    if (referent.kind === "unknown") return [{ resolution: "unresolved", to: referent.name }];
    if (referent.kind === "outside") return [external(referent.key)];
    const nodes = withMeaning(referent.declarations, meaning);
    const ours = nodes.filter((node) => this.program.loadedAs(node.getSourceFile()));
    const [first] = nodes;
    if (ours.length > 0 || !first) return ours.flatMap((node) => this.#declaredBy(node) ?? []);
    return [external(builtinKey(first))];
  }

  #call(referent: Referent, hops: number): Target[] {
    const own = this.named([referent], "value");
    if (referent.kind !== "declared" || hops > MAX_ALIASES || own[0]?.builtin) return own;
    return withMeaning(referent.declarations, "value").flatMap((node) => {
      const itself = this.#declaredBy(node);
      const originals = this.#originalOf(node).flatMap((original) => this.#call(original, hops + 1));
      if (!itself) return originals;
      // A constant of ours says more than the outside function that it was set to.
      const known = originals.filter(
        ({ declaration, builtin }) => declaration ?? (builtin && ts.isBindingElement(node)),
      );
      return known.length > 0 ? known : [itself];
    });
  }

  #originalOf(node: ts.Node): Referent[] {
    if (ts.isBindingElement(node)) {
      const isParameter = ts.isParameter(ts.walkUpBindingElementsAndPatterns(node));
      return isParameter || !ts.isObjectBindingPattern(node.parent) ? [] : this.referents.ofBinding(node);
    }
    const value = aliasedValue(node);
    if (!value || this.#declaredBy(node)?.declaration?.main.receiver) return [];
    const imported = importedByExpression(value);
    if (imported) return this.referents.ofImport(imported, imported.literal.text, 0);
    const name: Name | undefined = nameIn(valueIn(value));
    return name ? this.referents.ofName(name) : [];
  }

  #declaredBy(node: ts.Node): Target | undefined {
    const loaded = this.program.loadedAs(node.getSourceFile());
    if (!loaded) return undefined;
    const { unit, source } = loaded;
    if (ts.isSourceFile(node)) return this.#inRepo(unit.repo, unit.path, source.outline.fileId);
    const declaration = source.outline.byNode.get(node);
    const target = declaration && this.#inRepo(unit.repo, unit.path, declaration.id);
    return target && { ...target, declaration };
  }

  #inRepo(repo: Repo, path: string, id: SymbolId): Target | undefined {
    if (repo === this.program.workspace.own) return { resolution: "resolved", to: id };
    const provided = packageAt(repo.packages, path, "npm");
    const key = provided && keyOfSymbol(id, provided);
    return key ? { resolution: "external", to: key } : undefined;
  }

  /** The constructor that a class declares itself. */
  constructorOf({ declaration }: Target): Target | undefined {
    const member = declaration?.members.get("constructor")?.find(({ main }) => main.kind === "CONSTRUCTOR");
    return member && this.#declaredBy(member.main.node);
  }

  ofModule(from: Unit, link: Link, specifier: string): Target[] {
    if (link.kind === "asset") return [];
    if (link.kind === "outside") return [external(link.key)];
    const { workspace, sourceOf } = this.program;
    const files = workspace.unitsAt(from, link).flatMap((unit) => this.#declaredBy(sourceOf(unit).file) ?? []);
    return files.length > 0 || link.kind === "matches" ? files : [{ resolution: "unresolved", to: specifier }];
  }
}

export const isTypeOnly = (node: ts.Node): boolean =>
  ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isJSDocTypedefTag(node);

function withMeaning(nodes: readonly ts.Node[], meaning: Meaning): readonly ts.Node[] {
  if (nodes.length < 2 || meaning === "any") return nodes;
  const isType = (node: ts.Node): boolean => isTypeOnly(node) || ts.isClassLike(node) || ts.isEnumDeclaration(node);
  const fitting = nodes.filter((node) =>
    meaning === "type" ? isType(node) : !isTypeOnly(node) && !ts.isModuleDeclaration(node),
  );
  return fitting.length > 0 ? fitting : nodes;
}
