import { ts } from "./compiler-api.js";

export { ts };

/** Parts of the compiler that its declarations leave out. They are all named here, so that an upgrade has one place to check. */
interface Internals {
  bindSourceFile(file: ts.SourceFile, options: ts.CompilerOptions): void;
  isAssignmentTarget(node: ts.Node): boolean;
  isDeclarationName(node: ts.Node): boolean;
  isExpressionNode(node: ts.Node): boolean;
}

export const { bindSourceFile, isAssignmentTarget, isDeclarationName, isExpressionNode } = ts as unknown as Internals;

export interface BoundFile extends ts.SourceFile {
  parseDiagnostics: readonly ts.DiagnosticWithLocation[];
  externalModuleIndicator?: ts.Node | true;
  commonJsModuleIndicator?: ts.Node;
  jsGlobalAugmentations?: ts.SymbolTable;
  locals?: ts.SymbolTable;
  scriptKind: ts.ScriptKind;
}

export interface Checker extends ts.TypeChecker {
  getParameterType(signature: ts.Signature, position: number): ts.Type;
  getTypeOfPropertyOfType(type: ts.Type, name: string): ts.Type | undefined;
  resolveExternalModuleSymbol(module: ts.Symbol): ts.Symbol;
  isTypeInvalidDueToUnionDiscriminant(type: ts.Type, literal: ts.ObjectLiteralExpression | ts.JsxAttributes): boolean;
}

export interface PartlyCheckedProgram extends ts.Program {
  getSemanticDiagnostics(
    file?: ts.SourceFile,
    token?: ts.CancellationToken,
    parts?: ts.Node[],
  ): readonly ts.Diagnostic[];
}

/** The symbol that the binder gave a declaration, before any merging across files. */
export const boundSymbol = (node: ts.Node): ts.Symbol | undefined => (node as { symbol?: ts.Symbol }).symbol;

/** The generic signature that this one is an instance of. */
export const genericOf = (signature: ts.Signature): ts.Signature | undefined =>
  (signature as { target?: ts.Signature }).target;

/** The JSDoc blocks above a node of a JavaScript file, where they carry types. */
export const typedDocs = (node: ts.Node): readonly ts.JSDoc[] | undefined =>
  node.flags & ts.NodeFlags.JavaScriptFile ? (node as { jsDoc?: ts.JSDoc[] }).jsDoc : undefined;

/** Whatever affects parsing or binding is the same for every project, so that all can share one syntax tree of a file. */
export const BASE_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  jsx: ts.JsxEmit.Preserve,
  allowJs: true,
  allowImportingTsExtensions: true,
  strict: true,
  noEmit: true,
  types: [],
  // Otherwise the order of a union, and so which of two like types survives in it, depends on what was checked first.
  stableTypeOrdering: true,
};

export function parse(fileName: string, text: string, kind?: ts.ScriptKind): BoundFile {
  const options = { languageVersion: ts.ScriptTarget.ESNext, jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeInfo };
  const file = ts.createSourceFile(fileName, text, options, false, kind) as BoundFile;
  if (/\.m[tj]s$/.test(fileName) && !file.isDeclarationFile) file.externalModuleIndicator ??= true;
  return file;
}

/** A host that knows the given files and nothing else. */
export function virtualHost(
  fileOf: (fileName: string) => ts.SourceFile | undefined,
  resolve: (specifier: string, from: string) => string | undefined,
): ts.CompilerHost {
  return {
    getSourceFile: fileOf,
    getDefaultLibFileName: () => "/shipped/lib/lib.esnext.full.d.ts",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (fileName) => fileName,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    fileExists: () => false,
    readFile: () => undefined,
    writeFile() {},
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text }) => {
        const resolvedFileName = resolve(text, from);
        const extension = resolvedFileName && /(?:\.d(?=\.[cm]?ts$))?\.\w+$/.exec(resolvedFileName)?.[0];
        return { resolvedModule: resolvedFileName && extension ? { resolvedFileName, extension } : undefined };
      }),
  };
}
