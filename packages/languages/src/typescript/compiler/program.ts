import { isTypeMember } from "../extract/syntax.js";
import { libraryFile } from "../libraries/index.js";
import { resolveShipped, shippedFiles } from "../project/bundled-types.js";
import type { Link } from "../project/modules.js";
import type { Environment } from "../project/projects.js";
import type { Source } from "../project/sources.js";
import { compareUnits, type Unit, type Workspace } from "../project/workspace.js";
import { BASE_OPTIONS, type Checker, type PartlyCheckedProgram, parse, ts, virtualHost } from "./compiler.js";

const AUTO_IMPORTS = "/generated/auto-imports.d.ts";

/** All that another compiler needs to build the same program. */
export interface ProgramInput {
  files: ts.SourceFile[];
  resolutions: { from: ts.SourceFile; specifier: string; to: ts.SourceFile }[];
  options: ts.CompilerOptions;
}

/** Some files under one checker, with all that they can see. */
export interface Program {
  workspace: Workspace;
  checker: Checker;
  input: ProgramInput;
  /** Undefined for a file that we ship. */
  loadedAs(file: ts.SourceFile): { unit: Unit; source: Source } | undefined;
  sourceOf(unit: Unit): Source;
  linkOf(literal: ts.StringLiteralLike): Link;
  /** Whether any symbol in the program's sources is a member of this name; if none is, no type need be asked. */
  declaresMember(name: string): boolean;
  errorsIn(file: ts.SourceFile, parts?: ts.Node[]): readonly ts.Diagnostic[];
  /** How many types the checker holds, which is what its memory grows with. */
  size(): number;
}

/** The files that checking these needs: their imports, and the project's ambient files with theirs. */
export async function sourcesFor(
  workspace: Workspace,
  { ambient }: Environment,
  units: readonly Unit[],
): Promise<Map<Unit, Source>> {
  const closure = (await workspace.closureOf([...ambient, ...units])).sort(compareUnits);
  const sources = await workspace.sourcesOf(closure);
  return new Map(closure.map((unit) => [unit, sources.get(unit) as Source]));
}

/**
 * The compiler is handed every file in a fixed order and looks for none itself, so that globals merge in the same way
 * whether a whole project is checked or one file of it.
 */
export function createProgram(
  workspace: Workspace,
  { options, autoImports }: Environment,
  sources: ReadonlyMap<Unit, Source>,
  purpose: "names" | "errors" = "names",
): Program {
  const shipped = shippedFiles();
  const loaded = new Map([...sources].map(([unit, source]) => [unit.fileName, { unit, source }]));
  const linkFrom = (fileName: string, specifier: string): Link => {
    const unit = loaded.get(fileName)?.unit;
    const links = fileName === AUTO_IMPORTS ? autoImports?.links : unit && workspace.linksOf(unit);
    return links?.get(specifier) ?? { kind: "missing" };
  };
  const libraryAt = (link: Link): ts.SourceFile | undefined =>
    purpose === "names" && link.kind === "outside" && link.key.ecosystem === "npm" ? libraryFile(link.key) : undefined;
  const libraries = new Map(
    [autoImports?.links, ...[...sources.keys()].map((unit) => workspace.linksOf(unit))]
      .flatMap((links) => [...(links?.values() ?? [])].flatMap((link) => libraryAt(link) ?? []))
      .map((file) => [file.fileName, file]),
  );
  if (autoImports) libraries.set(AUTO_IMPORTS, parse(AUTO_IMPORTS, autoImports.text));
  const fileOf = (fileName: string): ts.SourceFile | undefined =>
    shipped.get(fileName) ?? libraries.get(fileName) ?? loaded.get(fileName)?.source.file;
  const resolve = (specifier: string, from: string): string | undefined => {
    if (shipped.has(from)) return resolveShipped(specifier, from);
    const link = linkFrom(from, specifier);
    return link.kind === "file" ? workspace.unitAt(link.repo, link.path).fileName : libraryAt(link)?.fileName;
  };
  const fileNames = [...shipped.keys(), ...[...libraries.keys()].sort(), ...loaded.keys()];
  const input: ProgramInput = {
    files: fileNames.flatMap((fileName) => fileOf(fileName) ?? []),
    resolutions: [],
    options: { ...BASE_OPTIONS, ...options, noLib: true, noResolve: true },
  };
  const resolved = new Set<string>();
  const host = virtualHost(fileOf, (specifier, importer) => {
    const fileName = resolve(specifier, importer);
    const [from, to] = [fileOf(importer), fileName && fileOf(fileName)];
    const key = `${importer}\0${specifier}`;
    if (from && to && !resolved.has(key) && resolved.add(key)) input.resolutions.push({ from, specifier, to });
    return fileName;
  });
  const program = ts.createProgram(fileNames, input.options, host);
  const checker = program.getTypeChecker() as Checker;
  const memberNames = new Set<string>();
  for (const { outline } of sources.values()) {
    for (const { main } of outline.declarations) if (isTypeMember(main.node)) memberNames.add(main.name);
  }
  return {
    workspace,
    checker,
    input,
    loadedAs: (file) => loaded.get(file.fileName),
    sourceOf(unit) {
      const source = sources.get(unit);
      if (!source) throw new Error(`${unit.path} is not part of the program.`);
      return source;
    },
    linkOf: (literal) => linkFrom(literal.getSourceFile().fileName, literal.text),
    declaresMember: (name) => memberNames.has(name),
    errorsIn: (file, parts) => (program as PartlyCheckedProgram).getSemanticDiagnostics(file, undefined, parts),
    size: () => program.getTypeCount(),
  };
}
