import type { SymbolKind } from "@codereach/model";
import type { Decl, Expr } from "../linker/facts.js";
import { childOf, childrenOf, type Syntax } from "../linker/syntax.js";
import { typeText } from "../linker/tokens.js";
import { selfValue } from "./calls.js";
import type { Walk } from "./context.js";
import { type Formal, setFormals } from "./declarations.js";
import { arrayOf, erasedText } from "./types.js";

export interface FieldInfo {
  decl: Decl;
  type: Syntax;
  /** The field as a parameter of a constructor or a setter. */
  formal: Formal;
  annotations: ReadonlyMap<string, Syntax>;
  initialised: boolean;
}

/** What was read of a class, from which the compiler or Lombok derive further members. */
export interface ClassBody {
  decl: Decl;
  superclass: Expr | undefined;
  fields: FieldInfo[];
  components: Formal[];
  methods: Decl[];
  /** The constructors and methods that have a `@Builder`. */
  built: { decl: Decl; annotation: Syntax; formals: Formal[] }[];
  annotations: ReadonlyMap<string, Syntax>;
}

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
const isStatic = ({ decl }: FieldInfo): boolean => decl.modifiers.includes("static");

/** Declares a member with the range of the declaration that it comes from. */
function derive(w: Walk, kind: SymbolKind, name: string, origin: Decl, signature: string, parent = w.b.scope): Decl {
  const { b } = w;
  const outline = b.outlineOf(origin);
  const exported = !!b.outlineOf(parent)?.exported;
  const decl = b.declare(
    kind,
    name,
    outline && {
      ...outline,
      body: [],
      shared: true,
      exported,
      signature,
      overloads: [],
      result: "",
      visibility: "public",
    },
    parent,
  );
  decl.modifiers.push("synthetic");
  decl.traits.push("public");
  return decl;
}

function deriveMethod(
  w: Walk,
  name: string,
  origin: Decl,
  result: [Expr, string],
  formals: Formal[],
  parent?: Decl,
): Decl {
  const parameters = formals.map(({ parameter }) => `${parameter.type} ${parameter.name}`).join(", ");
  const decl = derive(w, "METHOD", name, origin, `public ${result[1]} ${name}(${parameters})`, parent);
  setFormals(w, decl, formals);
  decl.value = result[0];
  const outline = w.b.outlineOf(decl);
  if (outline) outline.result = result[1];
  return decl;
}

/** A constructor that is not written is no symbol: its calls go to the class. */
function addConstructor(w: Walk, owner: ClassBody, formals: Formal[]): void {
  const types = formals.map(({ idType }) => idType).join();
  if (owner.methods.some(({ kind, idTypes }) => kind === "CONSTRUCTOR" && idTypes?.join() === types)) return;
  const decl = w.b.declare("CONSTRUCTOR", owner.decl.name);
  decl.standIn = owner.decl;
  decl.traits.push("public");
  setFormals(w, decl, formals);
  owner.methods.push(decl);
  const outline = w.b.outlineOf(owner.decl);
  if (outline) outline.overloads = [...(outline.overloads ?? []), decl.parameters];
}

function addAccessor(
  w: Walk,
  owner: ClassBody,
  name: string,
  origin: FieldInfo,
  result: [Expr, string],
  formals: Formal[],
): void {
  if (owner.methods.some((method) => method.name === name && method.inputs.length === formals.length)) return;
  const decl = deriveMethod(w, name, origin.decl, result, formals);
  if (isStatic(origin)) decl.modifiers.push("static");
  // Through this, whoever calls the accessor depends on the field.
  const use = w.b.within(decl, () => w.b.expr("alias", origin.decl.name, w.b.declared(origin.decl)));
  w.b.use(use, { first: w.b.outlineOf(origin.decl)?.name ?? 0 }, "REFERENCES", "implicit");
}

const typeOfField = ({ decl, formal }: FieldInfo): [Expr, string] => [
  decl.value ?? formal.input,
  formal.parameter.type ?? "",
];

function addLombokAccessors(w: Walk, owner: ClassBody, info: FieldInfo): void {
  const written = (name: string): string | undefined => {
    const annotation = info.annotations.get(name) ?? (isStatic(info) ? undefined : owner.annotations.get(name));
    return annotation && typeText(w.b.tree, annotation);
  };
  const wants = (...names: string[]): boolean => {
    const annotation = names.map(written).find(Boolean);
    return annotation !== undefined && !annotation.includes("NONE");
  };
  const { name } = info.decl;
  const isFluent = /fluent=true/.test(written("Accessors") ?? "");
  const isChained =
    /chain=true/.test(written("Accessors") ?? "") || (isFluent && !/chain=false/.test(written("Accessors") ?? ""));
  const isFlag = info.type.text === "boolean";
  const stem = capitalised(isFlag ? name.replace(/^is(?=\p{Lu})/u, "") : name);
  const self: [Expr, string] = [selfValue(w), owner.decl.name];
  if (wants("Getter", "Data", "Value"))
    addAccessor(w, owner, isFluent ? name : `${isFlag ? "is" : "get"}${stem}`, info, typeOfField(info), []);
  if (wants("Setter", "Data") && !info.decl.modifiers.includes("readonly")) {
    addAccessor(
      w,
      owner,
      isFluent ? name : `set${stem}`,
      info,
      isChained ? self : [w.b.constant("native", "void"), "void"],
      [info.formal],
    );
  }
  if (wants("With")) addAccessor(w, owner, `with${stem}`, info, self, [info.formal]);
}

/** The name that an annotation gives as a string for one of its options. */
const optionOf = (w: Walk, annotation: Syntax | undefined, option: string): string | undefined =>
  annotation && new RegExp(`${option}[=(]"(\\w+)"`).exec(typeText(w.b.tree, annotation))?.[1];

type Setter = [name: string, origin: Decl, formals: Formal[]];

/** With `@Singular`, a builder also takes a collection's items one at a time. */
function settersOf(w: Walk, { decl, formal, annotations, type }: FieldInfo): Setter[] {
  const whole: Setter = [decl.name, decl, [formal]];
  const singular = annotations.get("Singular");
  if (!singular) return [whole];
  const name = optionOf(w, singular, "") ?? decl.name.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh)es$|s$/, "");
  const items = childrenOf(childOf(type, "type_arguments")).map((item, index) => ({
    parameter: { name: index > 0 ? "value" : name, type: typeText(w.b.tree, item) },
    idType: erasedText(w, item),
    input: formal.input.args[index] ?? w.b.unknown,
  }));
  return [whole, [name, decl, items], [`clear${capitalised(decl.name)}`, decl, []]];
}

function addBuilder(w: Walk, owner: ClassBody, annotation: Syntax, origin: Decl, setters: readonly Setter[]): void {
  const { b } = w;
  const name = `${owner.decl.name}Builder`;
  const builder = derive(w, "CLASS", name, origin, `public static class ${name}`);
  const self: [Expr, string] = [b.instance(b.declared(builder)), name];
  let chained = self;
  if (owner.annotations.has("SuperBuilder")) {
    // An inherited setter returns the builder that it was called on.
    chained = [b.expr("variable", "B", null, [], builder), name];
    builder.typeParameters = ["B"];
    builder.bounds = [self[0]];
    const inherited = owner.superclass && b.expr("typeMember", `${owner.superclass.of?.name}Builder`, owner.superclass);
    if (inherited) builder.bases = [b.instance(inherited, [chained[0]])];
  }
  deriveMethod(w, optionOf(w, annotation, "builderMethodName") ?? "builder", origin, self, []).modifiers.push("static");
  if (typeText(b.tree, annotation).includes("toBuilder=true")) deriveMethod(w, "toBuilder", origin, self, []);
  const product: [Expr, string] = [origin.value ?? selfValue(w), owner.decl.name];
  deriveMethod(w, optionOf(w, annotation, "buildMethodName") ?? "build", origin, product, [], builder);
  for (const [setter, from, formals] of setters) deriveMethod(w, setter, from, chained, formals, builder);
}

function addLombokMembers(w: Walk, owner: ClassBody): void {
  const { annotations, fields } = owner;
  const isBare =
    !owner.methods.some(({ kind }) => kind === "CONSTRUCTOR") &&
    ![...annotations.keys()].some((name) => name.endsWith("ArgsConstructor"));
  const isFinal = ({ decl }: FieldInfo): boolean => decl.modifiers.includes("readonly") || annotations.has("Value");
  const settable = fields.filter((info) => !isStatic(info) && !(isFinal(info) && info.initialised));
  const required = settable.filter((info) => isFinal(info) || (info.annotations.has("NonNull") && !info.initialised));
  const builder = annotations.get("Builder") ?? annotations.get("SuperBuilder");
  const construct = (infos: FieldInfo[], ...causes: string[]): void => {
    const formals = infos.map(({ formal }) => formal);
    const factory = causes
      .map((cause) => optionOf(w, annotations.get(cause), "static(?:Name|Constructor)"))
      .find(Boolean);
    addConstructor(w, owner, formals);
    if (factory)
      deriveMethod(w, factory, owner.decl, [selfValue(w), owner.decl.name], formals).modifiers.push("static");
  };
  for (const info of fields) addLombokAccessors(w, owner, info);
  if (annotations.has("NoArgsConstructor")) construct([], "NoArgsConstructor");
  if (annotations.has("AllArgsConstructor") || (isBare && (builder || annotations.has("Value"))))
    construct(settable, "AllArgsConstructor", "Value");
  if (annotations.has("RequiredArgsConstructor") || (isBare && annotations.has("Data")))
    construct(required, "RequiredArgsConstructor", "Data");
  const [built] = owner.built;
  if (builder)
    addBuilder(
      w,
      owner,
      builder,
      owner.decl,
      fields.filter((info) => !isStatic(info)).flatMap((info) => settersOf(w, info)),
    );
  else if (built)
    addBuilder(
      w,
      owner,
      built.annotation,
      built.decl,
      built.formals.map((formal) => [formal.parameter.name, built.decl, [formal]]),
    );
  if ([...annotations.keys()].some((name) => /^(X?Slf4j|Log(4j2?)?|CommonsLog)$/.test(name))) {
    w.b.declare("FIELD", "log").value = w.b.instance(
      w.b.expr("typeMember", "Logger", w.b.expr("package", "org.slf4j")),
    );
  }
}

/** Declares the members that a class has without writing them. */
export function addImplicitMembers(w: Walk, owner: ClassBody): void {
  const { b } = w;
  if (owner.decl.traits.includes("record")) {
    addConstructor(w, owner, owner.components);
    owner.decl.inputs = owner.components.map(({ input }) => input);
    for (const info of owner.fields.slice(0, owner.components.length))
      addAccessor(w, owner, info.decl.name, info, typeOfField(info), []);
  }
  if (owner.decl.kind === "ENUM") {
    const self = selfValue(w);
    const byName = b.declare("METHOD", "valueOf");
    setFormals(w, byName, [{ parameter: { name: "name" }, idType: "String", input: b.constant("lang", "String") }]);
    byName.value = self;
    b.declare("METHOD", "values").value = arrayOf(w, self, 1);
  }
  if (w.usesLombok) addLombokMembers(w, owner);
  if (owner.decl.kind !== "INTERFACE" && !owner.methods.some(({ kind }) => kind === "CONSTRUCTOR"))
    addConstructor(w, owner, []);
}
