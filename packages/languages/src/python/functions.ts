import type { Parameter } from "@codereach/model";
import type { Outline } from "../linker/builder.js";
import type { Decl, Expr } from "../linker/facts.js";
import { childrenOf, field, type Syntax } from "../linker/syntax.js";
import { typeText } from "../linker/tokens.js";
import { annotationValue, contentOf, selfType } from "./annotations.js";
import { isPublicName, stringsIn } from "./assignments.js";
import {
  applyDecorators,
  bindDefinition,
  type Decorator,
  decoratorsOf,
  outlineOf,
  readTypeParameters,
} from "./definitions.js";
import { visit } from "./expressions.js";
import { collectLocals, type Frame, inFrame, newFrame, runDeferred, type Walk } from "./frames.js";
import { block } from "./statements.js";

const TEST_HOOK =
  /^((async)?[sS]et[uU]p|(async)?[tT]ear[dD]own)(Class|Module|TestData|_(method|class|module|function))?$|^pytest_/;

const keywordOf = ({ list }: Decorator, key: string): Syntax | undefined =>
  childrenOf(list).find((arg) => arg.type === "keyword_argument" && arg.children[0]?.text === key)?.children[1];

function mark(w: Walk, decl: Decl, decorators: readonly Decorator[], node: Syntax): void {
  const has = (pattern: RegExp): boolean => decorators.some(({ name }) => pattern.test(name));
  const { name, modifiers, traits } = decl;
  const isMethod = w.frame.kind === "class";
  const isStub = childrenOf(field(node, "body")).every(({ first }) =>
    /^(\.\.\.|pass|raise|r?["']+)$/.test(w.b.token(first)),
  );
  if (w.b.token(node.first) === "async") modifiers.push("async");
  if (has(/^abstract/) || (w.frame.decl.kind === "INTERFACE" && isMethod && isStub)) modifiers.push("abstract");
  if (isMethod && has(/property$|^([gs]etter|deleter|reify)$/)) modifiers.push("accessor");
  if (isMethod && !isPublicName(name)) modifiers.push("private");
  if (has(/staticmethod$/)) traits.push("staticmethod");
  if (has(/classmethod$/) || /^__(new|init_subclass|class_getitem)__$/.test(name)) traits.push("classmethod");
  if (traits.length > 0) modifiers.push("static");
  if (name.startsWith("__") && name.endsWith("__") && name !== "__init__") modifiers.push("entry");
  if (TEST_HOOK.test(name)) traits.push("hook");
  if (has(/^overload$/)) traits.push("overload");
  if (has(/^override$/)) traits.push("override");
  const fixture = decorators.find((decorator) => decorator.name === "fixture");
  if (!fixture) return;
  traits.push("fixture");
  if (keywordOf(fixture, "autouse")?.type === "true") modifiers.push("entry");
  const alias = contentOf(keywordOf(fixture, "name"))?.text;
  if (alias && alias !== name) {
    const renamed = w.b.declare("VARIABLE", alias);
    renamed.traits.push("fixture name");
    renamed.value = w.b.declared(decl);
    renamed.standIn = decl;
  }
}

/** Which parameters pytest would fill with fixtures. Whether it runs this function at all depends on the file's path. */
function fixtureTest(w: Walk, decl: Decl, own: readonly Decorator[]): (name: string) => boolean {
  if (w.frame.kind === "function" || !(decl.name.startsWith("test") || decl.traits.includes("fixture")))
    return () => false;
  const decorators = [...own, ...w.frame.decorators];
  for (const content of decorators.flatMap(({ name, list }) => (name === "usefixtures" ? stringsIn(list) : []))) {
    w.b.use(w.b.expr("fixture", content.text), content, "REFERENCES", "string");
  }
  const given = decorators
    .filter((decorator) => decorator.name === "parametrize" && !keywordOf(decorator, "indirect"))
    .flatMap(({ list }) => stringsIn(list?.children[0]).flatMap(({ text }) => text.split(/[\s,]+/)));
  if (decorators.some(({ name }) => /^(patch|object|given|multiple|expand|parametrize)$/.test(name)))
    decl.traits.push("injected");
  return (name) => !given.includes(name);
}

function readParameters(w: Walk, decl: Decl, node: Syntax, frame: Frame, isFixture: (name: string) => boolean): void {
  const { b } = w;
  const self = w.frame.kind === "class" && !decl.traits.includes("staticmethod") ? selfType(w) : undefined;
  const locals: [string, Expr][] = [];
  let byName = false;
  for (const item of childrenOf(field(node, "parameters"))) {
    if (item.type === "positional_separator") for (const earlier of decl.parameters) earlier.only = "position";
    byName ||= item.type === "keyword_separator";
    if (item.type.endsWith("_separator")) continue;
    const written = item.type.endsWith("parameter") ? item.children[0] : item;
    const name = written?.children[0] ?? written;
    if (!written || !name) continue;
    const [type, fallback] = [field(item, "type"), field(item, "value")];
    const rest =
      written.type === "list_splat_pattern"
        ? "positional"
        : written.type === "dictionary_splat_pattern"
          ? "named"
          : undefined;
    const declared = type && annotationValue(w, type);
    const isReceiver = self && decl.parameters.length === 0 && !rest;
    const fixture =
      !isReceiver && !rest && !fallback && isFixture(name.text)
        ? b.use(b.expr("fixture", name.text), name, "REFERENCES")
        : undefined;
    const guessed = fallback && visit(w, fallback);
    const receiver = isReceiver ? (decl.traits.includes("classmethod") ? self : b.instance(self)) : undefined;
    const canInherit = self && !declared && !isReceiver && w.frame.decl.bases.length > 0;
    const inherited = canInherit
      ? b.expr("inherited", decl.name, b.declared(w.frame.decl), [b.expr("named", name.text, guessed)])
      : undefined;
    const parameter: Parameter = { name: name.text };
    if (type) parameter.type = typeText(b.tree, type);
    if (fallback) parameter.optional = true;
    if (rest) parameter.rest = rest;
    else if (byName) parameter.only = "name";
    byName ||= rest !== undefined;
    decl.parameters.push(parameter);
    decl.inputs.push(declared ?? b.unknown);
    if (isReceiver) frame.self = { name: name.text, owner: w.frame };
    else if (name.text === frame.self?.name) frame.self = null;
    if (declared && !rest) frame.annotated.set(name.text, declared);
    const each = declared ?? b.unknown;
    const packed =
      rest &&
      (rest === "named"
        ? b.expr("builtin", "dict", null, [b.constant("builtin", "str"), each])
        : b.expr("builtin", "tuple", null, [each]));
    locals.push([
      name.text,
      (!declared && receiver) || b.expr("parameter", "", packed ?? declared ?? fixture ?? inherited ?? guessed),
    ]);
  }
  for (const [name, value] of locals) frame.env.set(name, value);
}

/** What calling a function gives, from what its body returns and yields. */
function wrapResult(
  w: Walk,
  decl: Decl,
  decorators: readonly Decorator[],
  declared: Expr | undefined,
  frame: Frame,
): Expr {
  const { b } = w;
  const isAsync = decl.modifiers.includes("async");
  const isGenerator = frame.yields.length > 0;
  const inferred = isGenerator
    ? b.expr("builtin", isAsync ? "AsyncGenerator" : "Generator", null, [b.union(frame.yields)])
    : b.union(frame.returns);
  const result = declared ?? inferred;
  const yielded = (): Expr => b.expr("iterate", isAsync ? "async" : "", result);
  if (decl.traits.includes("fixture")) return isGenerator ? yielded() : result;
  if (decorators.some(({ name }) => name.endsWith("contextmanager")))
    return b.expr("builtin", isAsync ? "AsyncContextManager" : "ContextManager", null, [yielded()]);
  return isAsync && !isGenerator ? b.expr("builtin", "Awaitable", null, [result]) : result;
}

/**
 * Overload signatures and their implementation are one symbol, and so are a property's getter and setter, as long as
 * they follow each other. The earlier definitions stay as hidden declarations, since each has its own types.
 */
function mergeWithPrevious(w: Walk, decl: Decl, outline: Outline, isSetter: boolean): void {
  const { b } = w;
  const previous = w.frame.symbols.get(decl.name);
  const earlier = previous && b.outlineOf(previous);
  if (
    !previous ||
    !earlier ||
    !(isSetter ? previous.modifiers.includes("accessor") : previous.traits.includes("overload"))
  )
    return;
  if (isSetter) decl.traits.push("setter");
  if (earlier.whole.last !== outline.whole.first) return;
  const [kept, dropped] = isSetter ? [previous, decl] : [decl, previous];
  const main = isSetter ? earlier : outline;
  const signatures = [
    ...(earlier.overloads ?? []),
    ...(decl.traits.includes("overload") ? (outline.overloads ?? []) : []),
  ];
  b.hide(dropped, kept);
  b.show(kept, {
    ...main,
    whole: { first: earlier.whole.first, last: outline.whole.last },
    signature: b.signatureOf(main),
    head: [...earlier.head, ...outline.head],
    body: [...earlier.body, ...outline.body],
    doc: main.doc ?? earlier.doc,
    overloads: isSetter ? [] : signatures,
    otherNames: [
      ...(earlier.otherNames ?? []),
      ...(isSetter ? [outline.whole.first + 1, outline.name] : [earlier.name]),
    ],
  });
}

export function defineFunction(w: Walk, node: Syntax, whole: Syntax): void {
  const { b, frame: outer } = w;
  const name = field(node, "name");
  if (!name) return;
  const outline = outlineOf(w, node, whole, name);
  const decl = b.declare(
    outer.kind !== "class" ? "FUNCTION" : name.text === "__init__" ? "CONSTRUCTOR" : "METHOD",
    name.text,
    outline,
  );
  const decorators = decoratorsOf(w, whole);
  const frame = newFrame("function", decl, outer);
  const returnType = field(node, "return_type");
  mark(w, decl, decorators, node);
  const declared = b.within(decl, () => {
    applyDecorators(w, decl, decorators);
    // The signature is evaluated where the definition stands, but sees its type parameters.
    const around = outer.env;
    const typeParameters = field(node, "type_parameters");
    readTypeParameters(w, decl, typeParameters, frame);
    if (typeParameters) outer.env = new Map([...around, ...frame.env]);
    readParameters(w, decl, node, frame, fixtureTest(w, decl, decorators));
    const result = returnType && annotationValue(w, returnType);
    outer.env = around;
    return result;
  });
  outline.overloads = decl.modifiers.includes("accessor")
    ? []
    : [decl.parameters.slice(frame.self?.owner === outer ? 1 : 0)];
  mergeWithPrevious(
    w,
    decl,
    outline,
    decorators.some((decorator) => /^(setter|deleter)$/.test(decorator.name)),
  );
  if (!decl.traits.includes("setter")) bindDefinition(w, decl);
  outer.deferred.push(() =>
    b.within(decl, () => {
      collectLocals(frame, field(node, "body"));
      inFrame(w, frame, () => block(w, field(node, "body")));
      decl.value = wrapResult(w, decl, decorators, declared, frame);
      runDeferred(frame);
    }),
  );
}
