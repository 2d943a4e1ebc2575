import { append, type SymbolId, type Term } from "@codereach/model";
import type { Call } from "../folding/call.js";
import type { CodeFile } from "../folding/code.js";
import { members } from "../folding/names.js";
import { identityOf, itemsOf, makerOf, symbolOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { classesOf } from "../typing/classes.js";
import type { TypingRules } from "../typing/type.js";
import { typerOf } from "../typing/typer.js";
import { useUnnamed } from "../typing/uses.js";

const DEPENDS = members(["", "params", "param_functions"], ["Depends", "Security"]);
const MAX_ALIASES = 8;

/** A parameter whose default is `Depends(provide)` holds what `provide` gives. */
export const dependsTyping: TypingRules = {
  result: (callee, [first], project) =>
    callee.kind === "outside" && /^pypi:fastapi:#(?:\w+\.)?(?:Depends|Security)$/.test(callee.name)
      ? typerOf(project).result(first?.() ?? [])
      : undefined,
};

/** What runs for the `dependencies` that a router is made or included with. */
function listedBy(call: Call | undefined): SymbolId[] {
  return itemsOf(call?.keyword("dependencies") ?? { kind: "list", items: [] }).flatMap((item) => {
    const given = makerOf(item)?.argument(0, "dependency");
    return (given?.kind === "instance" ? given.class : given && symbolOf(given)) ?? [];
  });
}

/** Ties each route to the dependencies of its router and of those around it. */
function deriveRouters(project: Project, routers: readonly string[]): void {
  const { program } = project;
  const inclusions = new Map<string | undefined, Call[]>();
  for (const call of program.calls(members(routers, "include_router")))
    append(inclusions, identityOf(call.argument(0, "router")), call);
  const around = (router: Value, seen: Set<string | undefined>): SymbolId[] => {
    const identity = identityOf(router);
    if (!identity || seen.has(identity)) return [];
    seen.add(identity);
    return [
      ...listedBy(makerOf(router)),
      ...(inclusions.get(identity) ?? []).flatMap((call) => [...listedBy(call), ...around(call.receiver, seen)]),
    ];
  };
  for (const call of program.annotations(members(routers, [...HTTP_METHODS, "api_route", "websocket"])))
    for (const id of around(call.receiver, new Set())) useUnnamed(project, call.place, id);
}

/** A type such as `Annotated[User, Depends(current)]` runs code, so naming it is more than the use of a type. */
function dependenciesOf(project: Project, term: Term | undefined, file: CodeFile, depth = 0): SymbolId[] {
  const { code, folder, scope } = project.program;
  const alias = term?.kind === "symbol" && depth < MAX_ALIASES ? code.variable(term.id) : undefined;
  if (alias) {
    const inner = dependenciesOf(project, alias.fact.value, alias.file, depth + 1);
    return inner.length > 0 ? [alias.fact.id, ...inner] : [];
  }
  const [type, ...marks] = (term?.kind === "outside" && term.typeArguments) || [];
  return marks.flatMap((mark) => {
    const value = folder.fold(mark, file, scope);
    const maker = project.program.is(value, DEPENDS) ? makerOf(value) : undefined;
    // `Depends()` makes an object of the annotated class.
    return (
      (maker && (symbolOf(maker.argument(0, "dependency")) ?? (type?.kind === "symbol" ? type.id : undefined))) ?? []
    );
  });
}

export function deriveDependencies(project: Project, routers: readonly string[]): void {
  const { program } = project;
  if (program.calls(DEPENDS).length === 0) return;
  deriveRouters(project, routers);
  for (const { file, fact } of classesOf(project).files.flatMap(({ functions }) => functions)) {
    for (const { type, default: given } of fact.parameters) {
      const site = given?.kind === "result" ? file.calls[given.call]?.fact : undefined;
      const isBare =
        given && site?.args.length === 0 && program.is(program.folder.fold(given, file, program.scope), DEPENDS);
      const ids = isBare && type?.kind === "symbol" ? [type.id] : dependenciesOf(project, type, file);
      for (const id of ids) useUnnamed(project, { from: fact.owner, site: fact.span.start }, id);
    }
  }
}
