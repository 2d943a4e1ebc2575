import type { Modifier, Parameter, SymbolKind } from "@codereach/model";
import type { Outline } from "../linker/builder.js";
import type { Decl, Expr } from "../linker/facts.js";
import { childOf, childrenOf, field, fieldsOf, type Span, type Syntax, span } from "../linker/syntax.js";
import { typeText } from "../linker/tokens.js";
import { callExpr, selfValue } from "./calls.js";
import { type Walk, withState } from "./context.js";
import { visit } from "./expressions.js";
import { restoreConstructorCall } from "./mend.js";
import { addImplicitMembers, type ClassBody, type FieldInfo } from "./synthetic.js";
import { HOOK, TEST } from "./test-annotations.js";
import { arrayOf, dimensionsOf, erasedText, isAnnotation, localClassKey, simpleName, typeValue } from "./types.js";

export const TYPE_KINDS: Record<string, SymbolKind> = {
  class_declaration: "CLASS",
  record_declaration: "CLASS",
  interface_declaration: "INTERFACE",
  annotation_type_declaration: "INTERFACE",
  enum_declaration: "ENUM",
};

const KEYWORDS: Record<string, Modifier> = {
  abstract: "abstract",
  static: "static",
  private: "private",
  protected: "protected",
};
/** Annotations that only the compiler or a checker reads. */
const INERT =
  /^(Override|Suppress\w+|Deprecated|SafeVarargs|FunctionalInterface|Nullable|NonNull|Nonnull|NotNull|Serial)$/;
/** Every class has these from Object, by name and number of parameters. */
const OF_OBJECT = /^(equals\/1|hashCode\/0|toString\/0)$/;
const RUN_BY_THE_PLATFORM = /^(readObject|writeObject|readResolve|writeReplace|serialVersionUID)$/;

export interface Modifiers {
  words: string[];
  annotations: Map<string, Syntax>;
  /** The keywords, which belong to the head; annotations belong to the body. */
  keywords: Span[];
  annotationSpans: Span[];
  /** The first token after them. */
  end: number;
}

function modifiersOf(w: Walk, node: Syntax): Modifiers {
  const list = childOf(node, "modifiers");
  const annotations = childrenOf(list).filter(isAnnotation);
  const keywords: Span[] = [];
  for (let index = list?.first ?? 0; index < (list?.last ?? 0); index++) {
    if (!annotations.some(({ first, last }) => first <= index && index < last)) keywords.push(span(index, index + 1));
  }
  return {
    words: keywords.map(({ first }) => w.b.token(first)),
    annotations: new Map(
      annotations.map((annotation) => [simpleName(field(annotation, "name") ?? annotation).text, annotation]),
    ),
    keywords,
    annotationSpans: annotations,
    end: list?.last ?? node.first,
  };
}

function declare(
  w: Walk,
  kind: SymbolKind,
  name: Syntax,
  modifiers: Modifiers,
  parts: Pick<Outline, "whole" | "head" | "body" | "result" | "alwaysInherited">,
): Decl {
  const { b } = w;
  const { words } = modifiers;
  const owner = b.scope;
  const isPublic = words.includes("public") || (owner.kind === "INTERFACE" && !words.includes("private"));
  const decl = b.declare(kind, name.text, {
    ...parts,
    visibility: isPublic ? "public" : "package",
    name: name.first,
    head: [...modifiers.keywords, ...parts.head],
    body: [...modifiers.annotationSpans, ...parts.body],
    exported:
      (isPublic || words.includes("protected")) &&
      (owner === b.file || (owner === w.type && !!b.outlineOf(owner)?.exported)),
  });
  decl.modifiers.push(...words.flatMap((word) => KEYWORDS[word] ?? []));
  if (isPublic) decl.traits.push("public");
  const annotations = [...modifiers.annotations.keys()];
  if (annotations.some((annotation) => !INERT.test(annotation))) decl.modifiers.push("decorated");
  if (annotations.some((annotation) => HOOK.test(annotation)) || RUN_BY_THE_PLATFORM.test(name.text))
    decl.modifiers.push("entry");
  return decl;
}

function readTypeParameters(w: Walk, decl: Decl, node: Syntax): void {
  const parameters = childrenOf(childOf(node, "type_parameters"));
  decl.typeParameters = parameters.map((parameter) => childOf(parameter, "type_identifier")?.text ?? "");
  for (const name of decl.typeParameters) w.typeParameters.set(name, w.b.expr("variable", name));
  decl.bounds = parameters.map((parameter) =>
    w.b.union(childrenOf(childOf(parameter, "type_bound")).map((bound) => typeValue(w, bound))),
  );
}

export interface Formal {
  parameter: Parameter;
  idType: string;
  /** For variable arity, of one argument. */
  input: Expr;
}

/** Reads a parameter, and binds it as a local. */
export function readFormal(w: Walk, node: Syntax): Formal | undefined {
  const isRest = node.type === "spread_parameter";
  const type = field(node, "type") ?? node.children.find((child) => child.type !== "modifiers");
  const name = field(childOf(node, "variable_declarator") ?? node, "name")?.text ?? "";
  if (!type || (!isRest && node.type !== "formal_parameter")) return undefined;
  visit(w, childOf(node, "modifiers"));
  const dimensions = dimensionsOf(w, field(node, "dimensions"));
  const input = arrayOf(w, typeValue(w, type), dimensions);
  w.locals.set(name, arrayOf(w, input, Number(isRest)));
  const parameter: Parameter = { name, type: typeText(w.b.tree, type) + "[]".repeat(dimensions) };
  if (isRest) parameter.rest = "positional";
  return { parameter, input, idType: erasedText(w, type) + "[]".repeat(dimensions + Number(isRest)) };
}

export function setFormals(w: Walk, decl: Decl, formals: readonly Formal[]): void {
  decl.parameters = formals.map(({ parameter }) => parameter);
  decl.inputs = formals.map(({ input }) => input);
  decl.idTypes = formals.map(({ idType }) => idType);
  const outline = w.b.outlineOf(decl);
  if (outline) outline.overloads = [decl.parameters];
}

function markMethod(decl: Decl, { words, annotations }: Modifiers, hasBody: boolean, owner: ClassBody): void {
  const names = [...annotations.keys()];
  // JUnit 3 finds tests by name, in subclasses of its TestCase.
  const isOldStyle =
    /Test/.test(owner.superclass?.of?.name ?? "") && !words.includes("private") && !words.includes("static");
  if (!hasBody && owner.decl.kind === "INTERFACE" && !words.includes("abstract")) decl.modifiers.push("abstract");
  if (annotations.has("Override")) decl.traits.push("override");
  if (
    names.some((name) => TEST.test(name)) ||
    (isOldStyle && /^test/.test(decl.name) && words.includes("public") && decl.inputs.length === 0)
  ) {
    decl.traits.push("test");
  }
  const launches =
    words.includes("static") || (!words.includes("private") && /^(String\[\])?$/.test(decl.idTypes?.join() ?? ""));
  if (decl.name === "main" ? launches : isOldStyle && /^(setUp|tearDown)$/.test(decl.name))
    decl.modifiers.push("entry");
}

/** With the type parameters that it may name, and what is thrown. */
function resultOf({ b }: Walk, node: Syntax): string {
  const parts = [
    childOf(node, "type_parameters"),
    field(node, "type"),
    field(node, "dimensions"),
    childOf(node, "throws"),
  ];
  return parts
    .map((part) => (part ? typeText(b.tree, part) : ""))
    .join(" ")
    .replace(/@[\w.]+(\([^)]*\))?/g, "");
}

function declareMethod(w: Walk, node: Syntax, owner: ClassBody): void {
  const { b } = w;
  const name = field(node, "name");
  if (!name) return;
  const body = field(node, "body");
  const modifiers = modifiersOf(w, node);
  const isConstructor = node.type.includes("constructor");
  const head = [span(modifiers.end, body?.first ?? node.last - 1)];
  const decl = declare(w, isConstructor ? "CONSTRUCTOR" : "METHOD", name, modifiers, {
    whole: node,
    head,
    body: body ? [body] : [],
    result: resultOf(w, node),
    alwaysInherited:
      owner.decl.kind === "INTERFACE" && OF_OBJECT.test(`${name.text}/${childrenOf(field(node, "parameters")).length}`),
  });
  const read = (): void => {
    visit(w, childOf(node, "modifiers"));
    readTypeParameters(w, decl, node);
    const formals = childrenOf(field(node, "parameters")).flatMap((parameter) => readFormal(w, parameter) ?? []);
    const isCompact = node.type === "compact_constructor_declaration";
    setFormals(w, decl, isCompact ? owner.components : formals);
    const builder = modifiers.annotations.get("Builder");
    if (builder) owner.built.push({ decl, annotation: builder, formals });
    if (!isConstructor)
      decl.value = arrayOf(w, typeValue(w, field(node, "type")), dimensionsOf(w, field(node, "dimensions")));
    for (const thrown of childrenOf(childOf(node, "throws"))) typeValue(w, thrown);
    if (isConstructor) restoreConstructorCall(body);
    if (isConstructor && owner.superclass && !childOf(body, "explicit_constructor_invocation")) {
      b.use(callExpr(w, "super", b.expr("constructor", "", owner.superclass), []), name, "CALLS", "implicit");
    }
    withState(w, { returns: { expected: decl.value ?? undefined, values: [] } }, () =>
      visit(w, body ?? field(node, "value")),
    );
  };
  b.within(decl, () => w.typeParameters.block(() => w.locals.block(read)));
  markMethod(decl, modifiers, !!(body ?? field(node, "value")), owner);
  owner.methods.push(decl);
}

function declareFields(w: Walk, node: Syntax, owner: ClassBody): FieldInfo[] {
  const { b } = w;
  const type = field(node, "type") ?? node.children.find((child) => child.type !== "modifiers");
  const modifiers = modifiersOf(w, node);
  const isComponent = node.type.endsWith("_parameter");
  const declarators = node.children.filter((child) => child.type === "variable_declarator");
  const fields: FieldInfo[] = [];
  let shared: Expr | undefined;
  for (const declarator of declarators.length > 0 ? declarators : [node]) {
    const name = field(declarator, "name");
    const value = field(declarator, "value");
    if (!name || !type) continue;
    const head = [type, span(name.first, value ? value.first - 1 : declarator.last)];
    const decl = declare(w, "FIELD", name, modifiers, { whole: node, head, body: value ? [value] : [] });
    if (owner.decl.kind === "INTERFACE") decl.modifiers.push("static");
    if (modifiers.words.includes("final") || isComponent || owner.decl.kind === "INTERFACE")
      decl.modifiers.push("readonly");
    b.within(decl, () => {
      if (!shared) visit(w, childOf(node, "modifiers"));
      shared ??= typeValue(w, type);
      const dimensions = dimensionsOf(w, field(declarator, "dimensions"));
      const isRest = node.type === "spread_parameter";
      decl.value = arrayOf(w, shared, dimensions + Number(isRest));
      w.locals.block(() => visit(w, value, decl.value ?? undefined));
      const parameter: Parameter = {
        name: name.text,
        type: typeText(b.tree, type),
        ...(isRest ? { rest: "positional" } : {}),
      };
      const formal = {
        parameter,
        input: isRest ? shared : decl.value,
        idType: erasedText(w, type) + "[]".repeat(dimensions + Number(isRest)),
      };
      fields.push({ decl, type, formal, annotations: modifiers.annotations, initialised: !!value });
    });
  }
  return fields;
}

function declareConstant(w: Walk, node: Syntax, owner: ClassBody): void {
  const { b } = w;
  const name = field(node, "name");
  if (!name) return;
  const modifiers = { ...modifiersOf(w, node), words: ["public", "static"] };
  const decl = declare(w, "FIELD", name, modifiers, { whole: node, head: [name], body: [span(name.last, node.last)] });
  const self = selfValue(w);
  decl.modifiers.push("readonly");
  decl.value = self;
  b.within(decl, () => {
    visit(w, childOf(node, "modifiers"));
    const args = field(node, "arguments");
    if (args)
      b.use(callExpr(w, owner.decl.name, b.expr("constructor", "", self), args.children), name, "CALLS", "implicit");
    const body = field(node, "body");
    if (body) declareAnonymous(w, self, body);
  });
}

function readBody(w: Walk, owner: ClassBody, body: Syntax | undefined, components: readonly Syntax[] = []): void {
  const members = childrenOf(body).flatMap((member) =>
    /^(enum_body_declarations|ERROR)$/.test(member.type) ? member.children : [member],
  );
  w.locals.block(() => {
    for (const declarator of members.flatMap((member) => fieldsOf(member, "declarator"))) {
      w.locals.set(field(declarator, "name")?.text ?? "", "field");
    }
    owner.fields.push(...components.flatMap((component) => declareFields(w, component, owner)));
    owner.components = owner.fields.map(({ formal }) => formal);
    for (const member of members) {
      if (/^(field|constant)_declaration$/.test(member.type)) owner.fields.push(...declareFields(w, member, owner));
      else if (/(method|constructor|element)_declaration$/.test(member.type)) declareMethod(w, member, owner);
      else if (member.type === "enum_constant") declareConstant(w, member, owner);
      else if (member.children.length > 0) visit(w, member);
    }
  });
}

const newBody = (decl: Decl): ClassBody => ({
  decl,
  superclass: undefined,
  fields: [],
  components: [],
  methods: [],
  built: [],
  annotations: new Map(),
});

/** A file with a method outside any class is the body of a class that has no name. The file stands for that class. */
export function declareCompactFile(w: Walk): void {
  const { root } = w.b.tree;
  const children = root.children
    .filter(({ type }) => !/^(import|package)_/.test(type))
    .map((node) => (node.type === "local_variable_declaration" ? { ...node, type: "field_declaration" } : node));
  readBody(w, newBody(w.b.file), { ...root, children });
}

/** Returns a value of the class. */
export function declareAnonymous(w: Walk, base: Expr, body: Syntax): Expr {
  const { b } = w;
  const decl = b.declare("CLASS", "");
  decl.bases.push(base);
  b.within(decl, () => withState(w, { type: decl }, () => readBody(w, newBody(decl), body)));
  return b.instance(b.declared(decl));
}

export function declareType(w: Walk, node: Syntax, kind: SymbolKind): void {
  const { b } = w;
  const name = field(node, "name");
  const body = field(node, "body");
  if (!name || !body) return;
  const modifiers = modifiersOf(w, node);
  const decl = declare(w, kind, name, modifiers, {
    whole: node,
    head: [span(modifiers.end, body.first)],
    body: [body],
  });
  w.locals.set(localClassKey(name.text), b.scope === w.type || b.scope === b.file ? "field" : b.declared(decl));
  const owner: ClassBody = { ...newBody(decl), annotations: modifiers.annotations };
  const listed = (type: string): Syntax[] => childrenOf(childOf(node, type)?.children[0]);
  if (node.type === "record_declaration") decl.traits.push("record");
  const readHeader = (): void => {
    readTypeParameters(w, decl, node);
    const superclass = field(node, "superclass")?.children[0];
    owner.superclass = superclass && typeValue(w, superclass, "EXTENDS");
    decl.bases = [
      ...(owner.superclass ? [owner.superclass] : []),
      ...listed("super_interfaces").map((type) => typeValue(w, type, "IMPLEMENTS")),
      ...listed("extends_interfaces").map((type) => typeValue(w, type, "EXTENDS")),
    ];
    if (superclass) decl.traits.push("extends");
  };
  const read = (): void => {
    withState(w, { inHeader: true }, readHeader);
    visit(w, childOf(node, "modifiers"));
    for (const type of listed("permits")) typeValue(w, type);
    readBody(w, owner, body, childrenOf(field(node, "parameters")));
    addImplicitMembers(w, owner);
  };
  b.within(decl, () => w.typeParameters.block(() => withState(w, { type: decl }, read)));
}
