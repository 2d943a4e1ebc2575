import { type Decl, type Expr, isCallable, unitOf } from "../../linker/facts.js";
import type { Reach, Rules } from "../../linker/rules.js";
import { foreignMember, instance, type Meaning, UNKNOWN, UNRESOLVED, unnamed } from "../../linker/values.js";
import { isTestPath } from "../profile/files.js";
import { argumentShape, call } from "./calls.js";
import { definitionsOf, prototypesOf } from "./definitions.js";
import { library } from "./library.js";
import { membersOf } from "./lookup.js";
import { macrosAt, memberOf, plainName, scopedName } from "./names.js";
import { operate } from "./operators.js";
import { overrides } from "./overrides.js";
import { type CLinker, type CProgram, DIRECTIVE, has, isNamespace, programOf, traitOf } from "./program.js";
import { C_LIBRARY, CPP_LIBRARY, isStandardHeader, testLibraryOfHeader } from "./standard-names.js";
import { withTemplateArguments } from "./templates.js";
import { bare, isConst } from "./types.js";

function included(linker: CLinker, expr: Expr): Meaning {
  const { name } = expr;
  const unit = linker.index.includes.target(expr);
  if (unit) return { value: UNKNOWN, targets: [unit.file] };
  if (isStandardHeader(name)) return foreignMember(name.endsWith(".h") ? C_LIBRARY : CPP_LIBRARY, name);
  const top = name.toLowerCase().split(/[/.]/)[0];
  const needed = linker.program.needs.find((it) => it.name === top || it.name === `lib${top}`);
  const origin =
    testLibraryOfHeader(name) ?? (needed && { ecosystem: needed.ecosystem, package: needed.name, names: [] });
  return origin ? foreignMember(origin, name) : UNRESOLVED;
}

/** A definition refers to its prototypes, and a forward declaration or a specialisation to its class. */
function otherDeclarations(linker: CLinker, decl: Decl): readonly Decl[] {
  if (has(decl, "forward")) return definitionsOf(linker, decl, unitOf(decl));
  if (!has(decl, "special")) return decl.kind === "CLASS" ? [] : prototypesOf(linker, decl);
  const namesakes = linker.index.declared(linker.index.spaceOf(decl), decl.name);
  return linker.index
    .visible(namesakes, unitOf(decl))
    .filter((it) => it.typeParameters.length > 0 && !has(it, "special"));
}

const unlessEmpty = (meaning: Meaning): Meaning => (meaning.targets?.length ? meaning : { ...meaning, targets: null });

function evaluate(linker: CLinker, expr: Expr): Meaning {
  switch (expr.op) {
    case "typeName":
    case "tag":
      return plainName(linker, expr);
    case "scoped":
      return scopedName(linker, expr);
    case "field":
      return memberOf(linker, linker.value(expr.of), expr.name, expr);
    case "template":
      return withTemplateArguments(linker, expr);
    case "include":
    case "system":
      return included(linker, expr);
    case "declares":
      return unlessEmpty({ value: UNKNOWN, targets: otherDeclarations(linker, expr.scope) });
    case "macro":
      return { value: UNKNOWN, targets: macrosAt(linker, expr) };
    case "fields": {
      const macro = macrosAt(linker, expr).find((it) => it.members || it.bases.length > 0);
      return unnamed(macro ? instance(macro) : UNKNOWN);
    }
    case "loose": {
      const meaning = expr.of ? linker.meaning(expr.of) : UNRESOLVED;
      const { value } = meaning;
      // A using-declaration names every overload.
      if (value.kind !== "function" || expr.use?.form !== "import") return unlessEmpty(meaning);
      return unlessEmpty({
        value,
        targets: value.overloads.flatMap(({ decl }) => definitionsOf(linker, decl, unitOf(expr.scope))),
      });
    }
    case "cast":
    case "pointee":
    case "lambda":
      return expr.of ? linker.meaning(expr.of) : UNRESOLVED;
    default:
      return unnamed(operate(linker, expr));
  }
}

function reach(decl: Decl): Reach {
  const isLocal = decl.parent !== null && isCallable(decl.parent);
  if (decl.name === DIRECTIVE) return isLocal ? "owner" : "everything";
  if (traitOf(decl, "opens") || (isNamespace(decl) && (has(decl, "inline") || traitOf(decl, "through"))))
    return "everything";
  // These are used without being named, and what a macro or a nameless union holds belongs to the struct around it.
  const isImplicit = decl.name.startsWith("operator") || decl.name === "begin" || has(decl, "using");
  return isImplicit || decl.kind === "FIELD" || has(decl, "anonymous") ? "owner" : "name";
}

export const cRules: Rules<CProgram> = {
  library: {},
  libraryOrigin: () => CPP_LIBRARY,
  isImportable: (path) => !isTestPath(path),
  createIndex: programOf,
  lookup: plainName,
  moduleMember: () => UNRESOLVED,
  member: memberOf,
  call,
  evaluate,

  linearise: (_linker, _decl, lineages) => lineages.flat(),
  membersOf: (_linker, type, name) => membersOf(type, name),
  variablesOf: (linker, { typeParameters, parent }) =>
    typeParameters.length === 0 && parent?.kind === "CLASS" ? linker.variablesOf(parent) : undefined,
  boundOf: () => UNKNOWN,
  // `const T&` and `const T*` take what is not const too.
  align: (_linker, declared, actual) => (isConst(declared) ? [bare(declared), bare(actual)] : undefined),
  argumentShape,

  relations: overrides,
  importedFiles: ({ units }) => units,
  classify: () => undefined,
  reach,
  // What a header sees depends on who includes it, so any change of an include can reach any file.
  importNames: () => null,
};

export const cppRules: Rules<CProgram> = { ...cRules, library };
