import { baseNameOf } from "@codereach/model";
import { allMembers, type Decl, type Expr, isType, membersNamed, type Unit, unitOf } from "../linker/facts.js";
import { foldersAbove } from "../linker/manifests.js";
import type { Relation } from "../linker/rules.js";
import { isDecl, type Meaning, UNKNOWN, UNRESOLVED, unnamed } from "../linker/values.js";
import type { PythonLinker, PythonModules } from "./modules.js";
import { globalOf } from "./names.js";

const BUILT_IN =
  /^(request|monkeypatch|tmp_?(path|dir)(_factory)?|cap(sys|fd)(binary)?|caplog|recwarn|pytestconfig|cache|pytester|testdir|subtests|record_property|doctest_namespace)$/;

const LENDING_CLASS = /Test|Mixin|Base|Contract/;

export const isTestFile = (path: string): boolean =>
  /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/.test(path) && !/(^|\/)testing\.py$/.test(path);

/** pytest and unittest find a test by its name: by the project's own rules, or by the usual ones. */
export function isTest(decl: Decl, modules: PythonModules): boolean {
  const { kind, name, parent, traits, modifiers } = decl;
  if (!parent || (kind !== "FUNCTION" && kind !== "METHOD")) return false;
  if (traits.includes("fixture") || modifiers.includes("accessor")) return false;
  const { path } = unitOf(decl);
  const settings = modules.pytestSettings(path);
  if (!name.startsWith("test") && !settings?.isFunction?.(name)) return false;
  const isNamed = settings?.isFile?.(baseNameOf(path)) ?? false;
  if (kind === "FUNCTION") {
    return parent.kind === "FILE" && (isNamed || (isTestFile(path) && !/(^|\/)test[a-rt-z][a-z]*\.py$/.test(path)));
  }
  // A base class among the tests' helpers lends its tests to the classes that extend it.
  const isLent = /(^|\/)tests?\//.test(path) && name.startsWith("test_") && LENDING_CLASS.test(parent.name);
  return (
    (isNamed || isLent || isTestFile(path)) &&
    parent.parent?.kind !== "FUNCTION" &&
    (LENDING_CLASS.test(parent.name) || parent.bases.length > 0 || (settings?.isClass?.(parent.name) ?? false))
  );
}

const isFixture = ({ traits }: Decl): boolean => traits.includes("fixture");
export const isAutouse = (decl: Decl): boolean => isFixture(decl) && decl.modifiers.includes("entry");

/** The classes and files whose fixtures a function sees, the nearest first. */
function providersOf(linker: PythonLinker, user: Decl): Decl[] {
  const unit = unitOf(user);
  const classes: Decl[] = [];
  for (let around = user.parent; around && isType(around); around = around.parent) {
    classes.push(
      ...linker.lineage(around).flatMap((ancestor) => (ancestor.kind === "instance" ? [ancestor.decl] : [])),
    );
  }
  const conftests = foldersAbove(unit.path).flatMap(
    (folder) => linker.index.file(unit.repo, folder ? `${folder}/conftest` : "conftest") ?? [],
  );
  const plugins = [unit, ...conftests]
    .flatMap(({ file }) => file.bases.filter(({ op }) => op === "plugin").map(linker.value))
    .flatMap((module): readonly Unit[] => (module.kind === "module" ? module.units : []));
  return [...classes, ...[...new Set([unit, ...conftests, ...plugins])].map(({ file }) => file)];
}

function fixturesIn(linker: PythonLinker, provider: Decl, name: string): Decl[] {
  const declared = membersNamed(provider, name).flatMap((decl) =>
    decl.traits.includes("fixture name") ? (decl.standIn ?? []) : decl,
  );
  const imported = provider.parent ? [] : (globalOf(linker, unitOf(provider), name)?.targets ?? []).filter(isDecl);
  return [...declared, ...imported].filter(isFixture);
}

/** The fixture that pytest passes for a parameter. */
export function fixture(linker: PythonLinker, { name, scope }: Expr): Meaning {
  if (!isFixture(scope) && !isTest(scope, linker.index)) return unnamed(UNKNOWN);
  for (const provider of providersOf(linker, scope)) {
    // A fixture that asks for its own name gets the one that it overrides.
    const found = fixturesIn(linker, provider, name).findLast((decl) => decl !== scope);
    if (found) return { value: linker.valueOf(found), targets: [found] };
  }
  if (BUILT_IN.test(name)) {
    const origin = { ecosystem: "pypi", package: "pytest", names: [name] } as const;
    return { value: { kind: "foreign", origin, name, role: "instance", args: [] }, targets: [origin] };
  }
  return scope.traits.includes("injected") ? unnamed(UNKNOWN) : UNRESOLVED;
}

export function autouseFixtures(linker: PythonLinker, decl: Decl): Relation[] {
  if (!isTest(decl, linker.index)) return [];
  const found = providersOf(linker, decl).flatMap((provider) => {
    const known = linker.index.autouse.get(provider) ?? allMembers(provider).filter(isAutouse);
    linker.index.autouse.set(provider, known);
    return known;
  });
  return found
    .filter((to) => found.find(({ name }) => name === to.name) === to)
    .map((to) => ({ kind: "REFERENCES", to }));
}
