import { append, type SymbolId } from "@codereach/model";
import type { Call } from "../folding/call.js";
import type { Program } from "../folding/program.js";
import { identityOf, itemsOf, makerOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { joinPaths, pathTexts } from "../http/paths.js";
import { argument, receiver } from "../readers.js";

export interface Application {
  created?: Call;
  /** The controllers that its modules list, in the order in which they are registered, each with its module. */
  controllers: Map<SymbolId, SymbolId>;
  prefix?: Call;
  versioning?: Call;
}

/** Follows `imports` from a root module, also through dynamic modules and `forwardRef`. */
function controllersBelow(program: Program, root: Value): Application["controllers"] {
  const controllers: Application["controllers"] = new Map();
  const seen = new Set<SymbolId | Value>();
  const visit = (value: Value): void => {
    const owner = value.kind === "record" ? program.member(value, "module") : value;
    const identity = value.kind === "class" ? value.id : value;
    if (owner.kind !== "class" || seen.has(identity)) return;
    seen.add(identity);
    const isDynamic = value.kind === "record";
    if (isDynamic) visit(owner);
    for (const metadata of isDynamic ? [value] : program.annotationsOn(owner.id, "Module").map(argument(0))) {
      for (const it of itemsOf(program.member(metadata, "controllers")))
        if (it.kind === "class") controllers.set(it.id, owner.id);
      for (const it of itemsOf(program.member(metadata, "imports"))) visit(it);
    }
  };
  for (const value of itemsOf(root)) visit(value);
  return controllers;
}

/** The applications that the project starts. One that a test starts says nothing about those that are deployed. */
export function applicationsOf({ program, paths, serviceOf }: Project): Application[] {
  const isDeployed = ({ site }: Call): boolean => paths.get(site.file.path) !== "TEST";
  const applications = program
    .calls("NestFactory.create")
    .filter(isDeployed)
    .flatMap((found) => program.trace(found, [], [argument(0)]))
    .map((created): Application => ({ created, controllers: controllersBelow(program, created.argument(0)) }));
  const settings = { prefix: "setGlobalPrefix", versioning: "enableVersioning" } as const;
  for (const setting of ["prefix", "versioning"] as const) {
    const calls = program.calls(`INestApplication.${settings[setting]}`).filter(isDeployed);
    for (const call of calls.flatMap((found) => program.trace(found, [], [receiver, argument(0)]))) {
      const isFor = ({ site }: Call): boolean =>
        makerOf(call.receiver)
          ? identityOf(call.receiver) === site.id
          : serviceOf(site.file.path) === serviceOf(call.site.file.path);
      for (const application of applications)
        if (application.created && isFor(application.created)) application[setting] = call;
    }
  }
  return applications;
}

/** The paths that `RouterModule.register` gives to modules. */
export function modulePaths(program: Program): Map<SymbolId, string[]> {
  const paths = new Map<SymbolId, string[]>();
  const visit = (routes: Value, prefix: string): void => {
    for (const route of itemsOf(routes)) {
      if (route.kind === "class") append(paths, route.id, prefix);
      if (route.kind !== "record") continue;
      for (const path of pathTexts(program.member(route, "path")))
        for (const part of ["module", "children"]) visit(program.member(route, part), joinPaths(prefix, path));
    }
  };
  for (const call of program.calls("RouterModule.register")) visit(call.argument(0), "");
  return paths;
}
