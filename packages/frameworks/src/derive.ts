import { formatKey, type ProvidedPackage, packageAt, parseId, pathOfId, type SymbolId, unique } from "@codereach/model";
import { type Derived, Findings } from "./findings.js";
import { Code, type StoredFacts } from "./folding/code.js";
import { Folder } from "./folding/folder.js";
import { Library } from "./folding/library.js";
import { Program } from "./folding/program.js";
import { itemsOf, textOf } from "./folding/values.js";
import type { Files, Framework, KeyRule, Project } from "./framework.js";
import { deriveRequests } from "./http/requests.js";
import { deriveRoutes } from "./http/routing.js";
import { serviceFinder } from "./services.js";
import { standardLibrary } from "./standard-library/index.js";
import { triggered } from "./triggers.js";
import { deriveTypedUses } from "./typing/uses.js";

export interface Repository extends Files {
  facts: ReadonlyMap<string, StoredFacts>;
  provides: readonly ProvidedPackage[];
}

/** In a framework's own repository, its source counts as the outside package that the tests and examples there use. */
function ownSources({ paths, provides }: Repository, frameworks: readonly Framework[]): Map<string, ProvidedPackage> {
  const packages = new Set(frameworks.flatMap((framework) => framework.packages));
  const isFramework = ({ ecosystem, name }: ProvidedPackage): boolean => packages.has(`${ecosystem}:${name}`);
  const own = new Map<string, ProvidedPackage>();
  for (const [path, role] of provides.some(isFramework) ? paths : []) {
    const provided = role === "PRODUCTION" ? packageAt(provides, path) : undefined;
    if (provided && isFramework(provided)) own.set(path, provided);
  }
  return own;
}

function deriveKeys({ program, findings }: Project, rule: KeyRule): void {
  for (const call of triggered(program, rule).flatMap((found) => program.trace(found, [rule.name])))
    for (const name of itemsOf(rule.name(call))) findings.key(rule.key(rule.role, textOf(name) ?? null, call.place));
}

export interface Derivation {
  /** What the frameworks add to each file. */
  byPath: Map<string, Derived>;
  /** These names were looked for in these files. Other facts that were not decoded had no part in the result. */
  names: ReadonlySet<string>;
  searched: readonly string[];
}

/** The result depends on the repository's state alone. */
export async function derive(repository: Repository, frameworks: readonly Framework[]): Promise<Derivation> {
  const { repo, paths, needs, mentioning, read, facts, provides } = repository;
  const own = ownSources(repository, frameworks);
  const keyOfOwn = (id: SymbolId): string | undefined => {
    const provided = own.size > 0 ? own.get(pathOfId(id)) : undefined;
    const segments = provided && parseId(id)?.segments;
    return segments && formatKey({ ecosystem: provided.ecosystem, package: provided.name, path: "", segments });
  };
  const code = new Code(new Map([...facts].filter(([path]) => !own.has(path))));
  const serviceAt = await serviceFinder(repository, provides);
  const serviceOf = (path: string): string => serviceAt(path).name;
  const library = new Library([standardLibrary, ...frameworks], keyOfOwn);
  const addressAt = (path: string, variable: string) => serviceAt(path).addressIn(variable);
  const whole = new Program(new Folder(code, library, addressAt, [...facts.keys()].sort()));
  const findings = new Findings(repo, serviceAt);
  const typing = unique(frameworks.flatMap((framework) => framework.typing ?? []));
  const projectOf = ({ packages }: Framework): Project => ({
    repo,
    paths,
    needs,
    mentioning,
    read,
    program: whole.within(packages),
    findings,
    typing,
    serviceOf,
  });
  for (const framework of frameworks) {
    const project = projectOf(framework);
    const { program } = project;
    if (framework.routing) deriveRoutes(project, framework.routing);
    for (const rule of framework.requests ?? []) deriveRequests(project, rule);
    for (const rule of framework.keys ?? []) deriveKeys(project, rule);
    for (const { site } of program.annotations(framework.entryPoints ?? [])) findings.entry(site.fact.owner);
    await framework.derive?.(project);
  }
  if (typing.some((rules) => rules.use)) deriveTypedUses(projectOf({ packages: [] }));
  for (const framework of frameworks) await framework.revise?.(projectOf(framework));
  return { byPath: findings.byPath, names: code.asked, searched: code.paths };
}
