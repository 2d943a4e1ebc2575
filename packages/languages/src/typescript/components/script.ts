import { ts } from "../compiler/compiler.js";
import { isName, nameIn, unwrap, walk } from "../extract/syntax.js";

/** What a component's scripts offer to its markup and to its users. */
export interface Script {
  /** The top-level names of values. */
  bound: Set<string>;
  /** The names that Svelte's `$: name = …` assigns. */
  reactive: Set<string>;
  /** The declaration of each prop that is not a member of a named type. */
  props: Map<string, ts.Node>;
  /** As written. */
  propsType?: string;
  /** What Vue's options put on `this`, and its props. */
  members: Map<string, ts.Node>;
  /** Vue's `components` option: the variable that each name stands for. */
  registered: Map<string, string>;
  options?: ts.ObjectLiteralExpression;
  hasDefaultExport: boolean;
}

/** The keys of an object or a type, the strings of a list, or the elements of a pattern. */
function entriesOf(written: ts.Node | undefined): [string, ts.Node][] {
  const node = written && unwrap(written);
  if (!node) return [];
  if (ts.isArrayLiteralExpression(node)) return node.elements.filter(ts.isStringLiteralLike).map((it) => [it.text, it]);
  const members = ts.isObjectLiteralExpression(node)
    ? node.properties
    : ts.isTypeLiteralNode(node)
      ? node.members
      : ts.isObjectBindingPattern(node)
        ? node.elements.filter((element) => !element.dotDotDotToken)
        : [];
  return [...members].flatMap((member): [string, ts.Node][] => {
    const name = (ts.isBindingElement(member) && member.propertyName) || member.name;
    return name && isName(name) ? [[name.text, member]] : [];
  });
}

/** An option's value, or what it returns if it is a function. */
function optionValue(option: ts.Node | undefined): ts.Node | undefined {
  const value = option && ts.isPropertyAssignment(option) ? unwrap(option.initializer) : option;
  const body = value && ts.isFunctionLike(value) ? (value as ts.FunctionLikeDeclaration).body : value;
  return body && ts.isBlock(body) ? body.statements.findLast(ts.isReturnStatement)?.expression : body;
}

function readOptions(script: Script, exported: ts.Expression): void {
  const value = unwrap(exported);
  const options = ts.isCallExpression(value) ? value.arguments[0] : value;
  if (!options || !ts.isObjectLiteralExpression(options)) return;
  script.options = options;
  const byName = new Map(entriesOf(options));
  const entries = (option: string): [string, ts.Node][] => entriesOf(optionValue(byName.get(option)));
  for (const [name, node] of entries("props")) script.props.set(name, node);
  for (const [name, node] of ["inject", "data", "computed", "methods", "setup"].flatMap(entries))
    script.members.set(name, node);
  for (const [name, node] of entries("components")) {
    const variable = ts.isPropertyAssignment(node) ? unwrap(node.initializer) : (node as ts.NamedDeclaration).name;
    if (variable && ts.isIdentifier(variable)) script.registered.set(name, variable.text);
  }
}

function readProps(script: Script, node: ts.Node, file: ts.SourceFile): void {
  const take = (from: ts.Node | undefined, type: ts.Node | undefined): void => {
    if (type) script.propsType = type.getText(file);
    if (!type || ts.isTypeLiteralNode(type)) for (const [name, prop] of entriesOf(from)) script.props.set(name, prop);
  };
  if (ts.isCallExpression(node) && nameIn(node.expression)?.text === "defineProps") {
    take(node.typeArguments?.[0] ?? node.arguments[0], node.typeArguments?.[0]);
  } else if (ts.isVariableDeclaration(node)) {
    const value = node.initializer && unwrap(node.initializer).getText(file);
    const isExportedLet =
      ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export &&
      !(ts.getCombinedNodeFlags(node) & ts.NodeFlags.Const);
    if (value === "$props()" || (value === "Astro.props" && !script.propsType))
      take(node.name, node.type ?? ts.getJSDocType(node));
    else if (isExportedLet && ts.isIdentifier(node.name)) script.props.set(node.name.text, node);
  }
}

const bindsValue = (node: ts.Node): boolean =>
  ts.isVariableDeclaration(node) ||
  ts.isBindingElement(node) ||
  ts.isFunctionDeclaration(node) ||
  ts.isClassDeclaration(node) ||
  ts.isEnumDeclaration(node) ||
  ((ts.isImportClause(node) || ts.isImportSpecifier(node) || ts.isNamespaceImport(node)) &&
    !ts.isTypeOnlyImportDeclaration(node));

function readReactive({ reactive }: Script, { statement }: ts.LabeledStatement): void {
  const value = ts.isExpressionStatement(statement) ? unwrap(statement.expression) : statement;
  if (!ts.isBinaryExpression(value) || value.operatorToken.kind !== ts.SyntaxKind.EqualsToken) return;
  walk(value.left, true, (node) => {
    if (ts.isIdentifier(node)) reactive.add(node.text);
    return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) ? undefined : true;
  });
}

/** Reads the statements that start before `end`. The file must be bound. */
export function readScript(file: ts.SourceFile, end: number): Script {
  const script: Script = {
    bound: new Set(),
    reactive: new Set(),
    props: new Map(),
    members: new Map(),
    registered: new Map(),
    hasDefaultExport: false,
  };
  const statements = file.statements.filter((statement) => statement.getStart(file) < end);
  if (statements.some((statement) => (statement as ts.InterfaceDeclaration).name?.text === "Props"))
    script.propsType = "Props";
  for (const statement of statements) {
    const isDefault = ts.getCombinedModifierFlags(statement as ts.DeclarationStatement) & ts.ModifierFlags.Default;
    script.hasDefaultExport ||= ts.isExportAssignment(statement) || isDefault !== 0;
    if (ts.isExportAssignment(statement)) readOptions(script, statement.expression);
    if (ts.isLabeledStatement(statement)) readReactive(script, statement);
    walk(statement, true, (node) => {
      const { name } = node as ts.NamedDeclaration;
      if (name && ts.isIdentifier(name) && bindsValue(node)) script.bound.add(name.text);
      readProps(script, node, file);
      return ts.isFunctionLike(node) || ts.isBlock(node) || ts.isClassLike(node) ? undefined : true;
    });
  }
  for (const [name, node] of script.props) script.members.set(name, node);
  return script;
}
