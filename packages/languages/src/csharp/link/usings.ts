import { unique } from "@codereach/model";
import { type Decl, type Expr, unitOf } from "../../linker/facts.js";
import { namespaceOf } from "./heads.js";
import { type CSharpLinker, joinNames } from "./namespaces.js";

/** One namespace around a name, with the `using` directives that are written directly in it. */
export interface Level {
  namespace: string;
  imported: string[];
  /** The types whose static members are imported, and aliases by their names. */
  statics: Expr[];
  aliases: Map<string, Expr>;
}

const outward = (namespace: string): string[] =>
  namespace.split(".").map((_, index, parts) => parts.slice(0, parts.length - index).join("."));

/** The namespace that a `using` names, which may be written relative to those around it. */
export function importedNamespace(linker: CSharpLinker, { name, scope }: Expr): string {
  const written = name.replaceAll(":", ".");
  const around = namespaceOf(scope);
  const relative = around ? outward(around).map((outer) => joinNames(outer, written)) : [];
  return relative.find((namespace) => linker.index.exists(namespace)) ?? written;
}

function levelOf(linker: CSharpLinker, namespace: string, directives: readonly Expr[]): Level {
  const level: Level = { namespace, imported: [], statics: [], aliases: new Map() };
  for (const directive of directives) {
    if (directive.op === "using") level.imported.push(importedNamespace(linker, directive));
    else if (directive.of && directive.op === "usingStatic") level.statics.push(directive.of);
    else if (directive.of) level.aliases.set(directive.name, directive.of);
  }
  level.imported = unique(level.imported);
  return level;
}

/** The directives that hold for a whole file: its own, its project's `global` ones, and those of the project file. */
function directivesOf(linker: CSharpLinker, file: Decl): Expr[] {
  const { usings, sharing } = linker.index.projects.of(unitOf(file));
  const expr = (op: string, name: string, of: Expr | null): Expr => ({
    op,
    name,
    of,
    args: [],
    scope: file,
    use: null,
  });
  const configured = usings.map(({ name, alias, isStatic }) => {
    if (!alias && !isStatic) return expr("using", name, null);
    const type = name.split(".").reduce((of, part) => expr("typeMember", part, of), expr("root", "", null));
    return expr(alias ? "usingAlias" : "usingStatic", alias ?? "", type);
  });
  const shared = sharing.flatMap((unit) => unit.file.bases.flatMap(({ op, of }) => (op === "global" && of) || []));
  return [...configured, ...shared, ...file.bases.filter(({ op, scope }) => op !== "global" && scope === file)];
}

/** Where a name is looked for once no type around it has it, the innermost place first. */
export function levelsAround(linker: CSharpLinker, scope: Decl): readonly Level[] {
  let home = scope;
  while (home.parent && home.kind !== "NAMESPACE") home = home.parent;
  let levels = linker.index.levels.get(home);
  if (levels) return levels;
  if (home.parent) {
    const outer = levelsAround(linker, home.parent);
    const written = unitOf(home).file.bases.filter((directive) => directive.scope === home);
    const own = outward(namespaceOf(home) ?? "").filter((name) => name.length > (outer[0]?.namespace.length ?? 0));
    levels = [...own.map((name, index) => levelOf(linker, name, index === 0 ? written : [])), ...outer];
  } else levels = [levelOf(linker, "", directivesOf(linker, home))];
  linker.index.levels.set(home, levels);
  return levels;
}
