import type { ExternalKey } from "@codereach/model";
import { boundSymbol, ts } from "../compiler/compiler.js";
import type { Program } from "../compiler/program.js";
import { autoImported, instanceMember, isInstance, standsFor } from "../components/names.js";
import { type Imported, importedBy, importedByExpression } from "../extract/imports.js";
import { baseOf, isAssignment, isJavaScript, type Name, nameIn, receiverOf, unwrap } from "../extract/syntax.js";
import { isRunnerGlobal } from "../extract/test-cases.js";
import { libraryKey } from "../libraries/index.js";
import { type Ask, later, type Member, type Members, type Question } from "../types/questions.js";
import { type Outside, OutsideMembers } from "./outside-members.js";
import { Scopes } from "./scopes.js";

const { SymbolFlags, SyntaxKind } = ts;

/** What a name stands for. A name with no referent is known to be no symbol: a key of a dictionary, say. */
export type Referent =
  { kind: "declared"; declarations: readonly ts.Node[] } | Outside | { kind: "unknown"; name: string };

/** Bounds every chain of aliases, which code in the middle of an edit can make circular. */
const MAX_HOPS = 24;

const RUNNER: ExternalKey = { ecosystem: "builtin", package: "test-runner", path: "", segments: [] };

const unknown = (name: string): Referent[] => [{ kind: "unknown", name }];

/** Finds what names stand for. Scopes and imports settle what they can, and only the rest costs types. */
export class Referents {
  readonly #program: Program;
  readonly #outside = new OutsideMembers();
  readonly #bySymbol = new Map<ts.Symbol, Referent[]>();
  readonly #byMember = new Map<Member, Referent[]>();
  readonly #ask: Ask;
  readonly #scopes: Scopes;

  constructor(program: Program, ask: Ask) {
    this.#program = program;
    this.#ask = ask;
    this.#scopes = new Scopes(program.checker);
  }

  /** For a name that is used, not declared. */
  ofName(name: Name, hops = 0): Referent[] {
    return this.ofNameSoFar(name, hops) ?? later();
  }

  /** Undefined for a member whose receiver's type has yet to come, which is too common to throw for. */
  ofNameSoFar(name: Name, hops = 0): Referent[] | undefined {
    const { checker } = this.#program;
    const { parent } = name;
    if (hops > MAX_HOPS) return unknown(name.text);
    const receiver = receiverOf(name);
    if (receiver && !ts.isPrivateIdentifier(name) && !isHeritageOfTypes(parent))
      return this.#ofMemberSoFar(receiver, name.text, hops);
    if (ts.isQualifiedName(parent) && parent.right === name && isInTypeQuery(parent))
      return this.#ofMemberSoFar(parent.left, name.text, hops);
    if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && parent.initializer !== name) {
      return this.ofBinding(parent, hops);
    }
    const symbol =
      ts.isShorthandPropertyAssignment(parent) && parent.name === name
        ? checker.getShorthandAssignmentValueSymbol(parent)
        : this.#scopes.symbolOf(name);
    if (symbol?.declarations?.length) return this.ofSymbol(symbol, hops);

    const qualifier = ts.isQualifiedName(parent) && parent.right === name ? parent.left : receiver;
    const key = qualifier && this.#outsideValue(qualifier, hops + 1);
    if (key) return [this.#outside.member(key, name.text)];
    const importType = ts.findAncestor(parent, (node) => !ts.isQualifiedName(node));
    if (!qualifier && importType && ts.isImportTypeNode(importType) && ts.isLiteralTypeNode(importType.argument)) {
      return this.ofImport(
        { literal: importType.argument.literal as ts.StringLiteral, names: [name.text] },
        name.text,
        hops,
      );
    }
    // `undefined`, `arguments`, `globalThis` and CommonJS's own names have symbols without declarations.
    if (symbol && !(symbol.flags & SymbolFlags.TypeAlias) && !checker.isUnknownSymbol(symbol)) return [];
    return !qualifier && isRunnerGlobal(name.text) ? [this.#outside.member(RUNNER, name.text)] : unknown(name.text);
  }

  /** Follows imports and re-exports to the declarations. */
  ofSymbol(symbol: ts.Symbol, hops = 0): Referent[] {
    let referents = this.#bySymbol.get(symbol);
    if (!referents) {
      referents = hops > MAX_HOPS ? unknown(symbol.name) : this.#follow(symbol, hops + 1);
      if (referents[0]?.kind !== "unknown") this.#bySymbol.set(symbol, referents);
    }
    return referents;
  }

  #follow(symbol: ts.Symbol, hops: number): Referent[] {
    const { checker } = this.#program;
    const declarations = symbol.declarations ?? [];
    const [first] = declarations;
    if (!first || !isAlias(symbol) || standsFor(first, this.#program) || libraryKey(first))
      return this.#ofDeclared(declarations, symbol.name, hops);

    const imported = importedBy(first);
    // Projects declare `*.vue` for the compiler's sake, which would hide that a component is gone.
    if (imported?.literal.text.endsWith(".vue") && this.#program.linkOf(imported.literal).kind === "missing")
      return unknown(symbol.name);
    const target = checker.getAliasedSymbol(symbol);
    if (target.declarations?.some((node) => !isBodilessModule(node))) {
      return target === symbol ? [{ kind: "declared", declarations }] : this.ofSymbol(target, hops);
    }
    const next = checker.getImmediateAliasedSymbol(symbol);
    if (next && next.flags & SymbolFlags.Alias) return this.ofSymbol(next, hops);
    if (imported) return this.ofImport(imported, symbol.name, hops);
    const value = aliasedValue(first);
    const required = value && importedByExpression(value);
    if (required) return this.ofImport(required, symbol.name, hops);
    const name = value && nameIn(value);
    return name ? this.ofName(name, hops) : unknown(symbol.name);
  }

  #ofDeclared(declarations: readonly ts.Node[], name: string, hops: number): Referent[] {
    const [first] = declarations;
    if (!first) return [];
    const original = standsFor(first, this.#program);
    if (original) return this.ofName(original, hops);
    const key = libraryKey(first);
    if (key) return [this.#outside.member(key)];
    const imported = importedBy(first);
    return imported ? this.ofImport(imported, name, hops) : [{ kind: "declared", declarations }];
  }

  /** For the imports that the checker does not follow: of packages, of missing names, and `require` in TypeScript. */
  ofImport({ literal, names }: Imported, localName: string, hops: number): Referent[] {
    const { checker } = this.#program;
    const link = this.#program.linkOf(literal);
    if (link.kind === "asset") return [];
    let symbol = this.#moduleOf(literal);
    for (const name of names) symbol &&= this.#exportOf(symbol, name);
    symbol ??= autoImported({ literal, names }, this.#program);
    if (symbol && !checker.isUnknownSymbol(symbol)) return this.ofSymbol(symbol, hops + 1);
    const key = link.kind === "outside" ? link.key : this.#starredPackage(literal);
    if (key) return [this.#outside.member(key, ...names)];
    return unknown(names.findLast((name) => name !== "default") ?? localName);
  }

  #fileOf(literal: ts.StringLiteralLike): ts.SourceFile | undefined {
    const { workspace, sourceOf, linkOf } = this.#program;
    const link = linkOf(literal);
    return link.kind === "file" ? sourceOf(workspace.unitAt(link.repo, link.path)).file : undefined;
  }

  #moduleOf(literal: ts.StringLiteralLike): ts.Symbol | undefined {
    const { checker } = this.#program;
    const file = this.#fileOf(literal);
    const module = file ? boundSymbol(file) : checker.getSymbolAtLocation(literal);
    if (!module || module.declarations?.every(isBodilessModule)) return undefined;
    return checker.resolveExternalModuleSymbol(checker.getMergedSymbol(module));
  }

  #exportOf(owner: ts.Symbol, name: string): ts.Symbol | undefined {
    const { checker } = this.#program;
    const exported = owner.flags & SymbolFlags.Module ? checker.tryGetMemberInModuleExports(name, owner) : undefined;
    return exported ?? checker.getPropertyOfType(checker.getTypeOfSymbol(owner), name);
  }

  /** The one package that a module re-exports whole, and that therefore has the names which the module lacks. */
  #starredPackage(start: ts.StringLiteralLike): ExternalKey | undefined {
    const keys: ExternalKey[] = [];
    const files = new Set([this.#fileOf(start)]);
    for (const file of files) {
      for (const node of file?.statements ?? []) {
        if (
          !ts.isExportDeclaration(node) ||
          node.exportClause ||
          !node.moduleSpecifier ||
          !ts.isStringLiteral(node.moduleSpecifier)
        )
          continue;
        const link = this.#program.linkOf(node.moduleSpecifier);
        if (link.kind === "outside") keys.push(link.key);
        else files.add(this.#fileOf(node.moduleSpecifier));
      }
    }
    return keys.length === 1 ? keys[0] : undefined;
  }

  /** The property that `const { name } = value` reads. */
  ofBinding(element: ts.BindingElement, hops = 0): Referent[] {
    const key = element.propertyName ?? element.name;
    if (!("text" in key) || element.dotDotDotToken) return [];
    const imported = importedBy(element);
    if (imported) return this.ofImport(imported, key.text, hops);
    const holder = element.parent.parent;
    const value = ts.isVariableDeclaration(holder) && !holder.type ? holder.initializer : undefined;
    const outside = value && this.#outsideValue(value, hops + 1);
    if (outside) return [this.#outside.member(outside, key.text)];
    return this.ofProperty(element.parent, key.text, hops) ?? unknown(key.text);
  }

  ofMember(receiver: ts.Node, name: string): Referent[] {
    return this.#ofMemberSoFar(receiver, name, 0) ?? later();
  }

  #ofMemberSoFar(receiver: ts.Node, name: string, hops: number): Referent[] | undefined {
    const own = instanceMember(receiver, name, this.#program);
    const original = own && standsFor(own, this.#program);
    if (own) return original ? this.ofName(original, hops + 1) : [{ kind: "declared", declarations: [own] }];
    const imported = importedByExpression(receiver);
    if (imported) return this.ofImport({ ...imported, names: [...imported.names, name] }, name, hops);
    const key = this.#outsideValue(receiver, hops + 1);
    if (key) return [this.#outside.member(key, name)];
    const { checker } = this.#program;
    const answer = this.#ask({ about: "type", node: receiver, names: [name] });
    if (!answer) return undefined;
    const typed = this.#ofTypeMembers(answer[0], name, hops);
    const autoImported =
      !typed && isInstance(receiver) && checker.resolveName(name, undefined, SymbolFlags.Alias, false);
    if (autoImported) return this.ofSymbol(autoImported, hops + 1);
    return typed ?? this.#ofUntypedMember(receiver, name, hops + 1) ?? unknown(name);
  }

  /** The member of a node's type, or of each alternative that has it; undefined when the type says nothing of the name. */
  ofProperty(node: ts.Node, name: string, hops = 0): Referent[] | undefined {
    return this.ofProperties({ about: "type", node, names: [name] }, hops)[0];
  }

  ofProperties(question: Question, hops = 0): (Referent[] | undefined)[] {
    const answer = this.#ask(question) ?? later();
    return question.names.map((name, at) => this.#ofTypeMembers(answer[at], name, hops));
  }

  #ofTypeMembers(members: Members, name: string, hops: number): Referent[] | undefined {
    return members?.flatMap((member) => this.#ofTypeMember(member, name, hops + 1));
  }

  #ofTypeMember(member: Member, name: string, hops: number): Referent[] {
    // The members of a module are its exports, which may be aliases.
    const symbol = member[0] && boundSymbol(member[0]);
    if (symbol && isAlias(symbol)) return this.ofSymbol(this.#program.checker.getMergedSymbol(symbol), hops);
    let referents = this.#byMember.get(member);
    if (!referents) {
      referents = hops > MAX_HOPS ? unknown(name) : this.#ofDeclared(member, name, hops + 1);
      if (referents[0]?.kind !== "unknown") this.#byMember.set(member, referents);
    }
    return referents;
  }

  /** Where an expression comes from, if it is a package's export or a member of one. It asks for no types. */
  #outsideValue(expression: ts.Node, hops: number): ExternalKey | undefined {
    const names: string[] = [];
    let node = expression;
    for (;;) {
      // An assertion gives the value a type that may be ours.
      while (ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node)) node = node.expression;
      if (ts.isPropertyAccessExpression(node)) names.unshift(node.name.text);
      else if (ts.isQualifiedName(node)) names.unshift(node.right.text);
      else if (!ts.isNewExpression(node) && !isExpectation(node)) break;
      node = ts.isQualifiedName(node) ? node.left : (node as ts.NewExpression).expression;
    }
    const [referent] = ts.isIdentifier(node) ? this.ofName(node, hops) : [];
    return referent?.kind === "outside" ? this.#outside.member(referent.key, ...names).key : undefined;
  }

  /** A member that the checker has no type for, though a declaration says where the receiver comes from. */
  #ofUntypedMember(receiver: ts.Node, name: string, hops: number): Referent[] | undefined {
    if (hops > MAX_HOPS) return undefined;
    const node = unwrap(receiver);
    const variable = ts.isIdentifier(node) ? this.#scopes.symbolOf(node)?.valueDeclaration : undefined;
    const required = variable && importedBy(variable);
    const exported = required && this.ofImport({ ...required, names: [...required.names, name] }, name, hops);
    if (exported && exported[0]?.kind !== "unknown") return exported;
    const isSelf = node.kind === SyntaxKind.ThisKeyword || node.kind === SyntaxKind.SuperKeyword;
    const receiverName = isSelf ? this.#nameOfThis(node) : nameIn(node);
    for (const referent of receiverName ? this.ofName(receiverName, hops) : []) {
      if (referent.kind === "outside") return [this.#outside.member(referent.key, name)];
      for (const declaration of referent.kind === "declared" ? referent.declarations : []) {
        const found = this.#memberOfDeclared(declaration, name, hops);
        if (found) return found;
      }
    }
    return undefined;
  }

  #memberOfDeclared(declaration: ts.Node, name: string, hops: number): Referent[] | undefined {
    const { checker, loadedAs } = this.#program;
    if (ts.isSourceFile(declaration)) {
      const module = boundSymbol(declaration);
      const exported = module && this.#exportOf(checker.getMergedSymbol(module), name);
      return exported && this.ofSymbol(exported, hops);
    }
    const members = loadedAs(declaration.getSourceFile())?.source.outline.byNode.get(declaration)?.members.get(name);
    const assigned = members?.filter(({ main }) => main.receiver).map(({ main }) => main.node);
    if (assigned?.length) return [{ kind: "declared", declarations: assigned }];

    const { type, initializer } = declaration as ts.VariableDeclaration;
    const written = type && ts.isTypeReferenceNode(type) ? type.typeName : type ? undefined : initializer;
    const key = written && !ts.isFunctionLike(declaration) && this.#outsideValue(written, hops);
    return key ? [this.#outside.member(key, name)] : undefined;
  }

  /** What `this` gets its untyped members from: a class's base, or the `app` of `app.run = function () {}`. */
  #nameOfThis(keyword: ts.Node): Name | undefined {
    const owner = ts.findAncestor(
      keyword,
      (node) => ts.isClassElement(node) || (ts.isFunctionLike(node) && !ts.isArrowFunction(node)),
    );
    const parent = owner?.parent;
    if (parent && ts.isClassLike(parent)) {
      const base = baseOf(parent);
      return base && this.#outsideValue(base.expression, 1) ? nameIn(base) : undefined;
    }
    const member = parent && isAssignment(parent) ? nameIn(parent.left) : undefined;
    const object = member && receiverOf(member);
    const name = object && nameIn(object);
    const constructorOf = name?.text === "prototype" ? receiverOf(name) : undefined;
    return constructorOf ? nameIn(constructorOf) : name;
  }
}

const isAlias = ({ flags }: ts.Symbol): boolean =>
  (flags & SymbolFlags.Alias) !== 0 && !(flags & (SymbolFlags.Variable | SymbolFlags.Function | SymbolFlags.Class));

/** `declare module "m";` stands in for code that is not there. */
const isBodilessModule = (node: ts.Node): boolean => ts.isModuleDeclaration(node) && !node.body;

/** The matchers after `expect(value)` are the runner's, whatever the value. */
const isExpectation = (node: ts.Node): boolean =>
  ts.isCallExpression(node) && ts.isIdentifier(node.expression) && /^expect(?:TypeOf)?$/.test(node.expression.text);

/** The `a.b` of `typeof a.b` is parsed as the name of a type, though it reads a member. */
const isInTypeQuery = (name: ts.QualifiedName): boolean =>
  !isJavaScript(name) && ts.findAncestor(name, (node) => !ts.isQualifiedName(node))?.kind === SyntaxKind.TypeQuery;

/** The `ns.Shape` of `implements ns.Shape` is parsed as an expression, though it names a type. */
function isHeritageOfTypes(access: ts.Node): boolean {
  let node = access;
  while (ts.isPropertyAccessExpression(node)) node = node.parent;
  return ts.isExpressionWithTypeArguments(node) && ts.isPartOfTypeNode(node);
}

/** The right-hand side of a declaration that may only give another name to something. */
export function aliasedValue(node: ts.Node): ts.Node | undefined {
  if (ts.isExportAssignment(node)) return node.expression;
  if (ts.isShorthandPropertyAssignment(node)) return node.name;
  if (ts.isPropertyAssignment(node)) return node.initializer;
  if (ts.isImportEqualsDeclaration(node)) return node.moduleReference;
  if (ts.isVariableDeclaration(node))
    return ts.getCombinedNodeFlags(node) & ts.NodeFlags.Const ? node.initializer : undefined;
  if (isAssignment(node)) return node.right;
  return node.parent && isAssignment(node.parent) && node.parent.left === node ? node.parent.right : undefined;
}
