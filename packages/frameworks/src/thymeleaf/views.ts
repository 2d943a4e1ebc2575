import { append, type KeyPlace, nameOfId, requestKey, type SymbolId, templateKey } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CallSite, CodeFunction } from "../folding/code.js";
import type { Program } from "../folding/program.js";
import { makerOf, optionsOf, textOf, type Value, withHoles } from "../folding/values.js";
import type { Project } from "../framework.js";
import { annotationsOfParameter, attribute, carriersOf, firstComposed } from "../jvm/annotations.js";
import { allMethods, typeIn } from "../jvm/classes.js";
import { decapitalised } from "../jvm/properties.js";
import { withVariablesOpen } from "../jvm/uri-templates.js";
import type { Settings } from "../spring/settings/settings.js";
import { controllersIn, MAPPINGS } from "../spring/web/controllers.js";
import { type Shape, shapeOf, shapeOfTerm } from "../typing/shapes.js";

/** The types that each variable of a template is given. Null stands for one that is not known. */
export type Model = Map<string, (Shape | null)[]>;

type Variable = [name: string, shape: Shape | null];

const ADDING = ["addAttribute", "addObject", "addFlashAttribute", "put"];
const MAX_HELPERS = 16;

/** The calls of a handler, and those of the methods of its class that it calls. */
function callsUnder(program: Program, handler: CodeFunction): CallSite[] {
  const functions = new Set([handler]);
  const sites: CallSite[] = [];
  for (const { file, fact } of functions) {
    for (const site of file.calls.filter((it) => it.fact.owner === fact.owner)) {
      const called = site.fact.callee.kind === "symbol" ? program.code.function(site.fact.callee.id) : undefined;
      if (called && called.fact.class === fact.class && functions.size < MAX_HELPERS) functions.add(called);
      sites.push(site);
    }
  }
  return sites;
}

/** An object that is added without a name is named after its class. */
function variable(name: string | undefined, shape: Shape | null): Variable[] {
  const usual = shape?.class && decapitalised(nameOfId(shape.class)) + (shape.isContainer ? "List" : "");
  const given = name ?? usual;
  return given ? [[given, shape]] : [];
}

function variablesOf(program: Program, handler: CodeFunction): Variable[] {
  const { file, fact } = handler;
  const own = program.annotationsOn(fact.owner, "ModelAttribute");
  const returned =
    own.length > 0 ? variable(textOf(attribute(own, "value", "name")), shapeOf(typeIn(program, file, fact.type))) : [];
  const bound = fact.parameters.flatMap(({ type }, index) => {
    const marks = annotationsOfParameter(program, handler, index, "ModelAttribute");
    return variable(textOf(attribute(marks, "value", "name")), shapeOf(typeIn(program, file, type)));
  });
  const added = callsUnder(program, handler).flatMap((site) => {
    const call = new Call(program.folder, site, program.scope);
    const { args } = site.fact;
    const isView = call.name === "ModelAndView" && args.length === 3;
    if (!isView && !ADDING.includes(call.name)) return [];
    const name = args.length > 1 ? textOf(call.argument(-2)) : undefined;
    return args.length > 1 && !name ? [] : variable(name, shapeOfTerm(program, site.file, args.at(-1)));
  });
  return [...returned, ...bound, ...added];
}

/** The names of the views that a handler chooses. */
function viewsOf(program: Program, handler: CodeFunction): Value[] {
  const returned = handler.fact.returns.flatMap((term) => optionsOf(typeIn(program, handler.file, term)));
  const set = callsUnder(program, handler)
    .map((site) => new Call(program.folder, site, program.scope))
    .filter(({ name }) => name === "setViewName");
  const made = returned.filter((it) => program.is(it, "ModelAndView")).flatMap((it) => makerOf(it) ?? []);
  const named = [...made, ...set].flatMap((call) => optionsOf(call.argument(0)));
  return [...returned, ...named].filter(({ kind }) => kind === "text");
}

/** Links handlers to the templates that they render and the routes that they redirect to. Returns each template's model. */
export function deriveViews({ program, findings }: Project, settings: Settings): Map<string, Model> {
  const models = new Map<string, Model>();
  const show = (view: Value, place: KeyPlace, variables: readonly Variable[], file: string): void => {
    const [start, ...rest] = withHoles(withVariablesOpen(view));
    const [, kind, target = ""] = /^(redirect|forward):(.*)/s.exec(start ?? "") ?? [];
    if (kind && target.startsWith("/")) {
      const url = [settings.contextPath(file) + target, ...rest];
      findings.key(requestKey({ method: kind === "redirect" ? "GET" : null, url, isTestClient: true }, place));
    }
    if (kind) return;
    const name = templateName(textOf(view));
    findings.key(templateKey("use", name ? `${name}.html` : null, place));
    const model = models.get(name) ?? new Map();
    for (const [variableName, shape] of variables) append(model, variableName, shape);
    models.set(name, model);
  };
  const attributesIn = (id: SymbolId): Variable[] =>
    allMethods(program, id)
      .filter(({ ids }) => firstComposed(program, ids, "ModelAttribute"))
      .flatMap((method) => variablesOf(program, method.function));
  const global = carriersOf(program, "ControllerAdvice").flatMap(attributesIn);
  const bodies = ["RestController", "ResponseBody"];
  for (const controller of controllersIn(program)) {
    if (firstComposed(program, program.lineage(controller).classes, bodies)) continue;
    const shared = [...global, ...attributesIn(controller)];
    for (const { function: handler, ids } of allMethods(program, controller)) {
      if (!firstComposed(program, ids, [...MAPPINGS, "ExceptionHandler"]) || firstComposed(program, ids, bodies))
        continue;
      const { file, fact } = handler;
      const variables = [...shared, ...variablesOf(program, handler)];
      for (const view of viewsOf(program, handler)) {
        const at = view.kind === "text" && view.origin?.path === file.path ? view.origin.at : undefined;
        const isInside = at && at.line >= fact.span.start.line && at.line <= fact.span.end.line;
        show(view, { from: fact.owner, site: isInside ? at : fact.span.start }, variables, file.path);
      }
    }
  }
  for (const call of program.calls(["ViewControllerRegistry.addViewController.setViewName"]))
    show(call.argument(0), call.place, [], call.site.file.path);
  return models;
}

/** A template's name without its suffix and without a fragment. It is empty when it is not known. */
export const templateName = (written: string | undefined): string =>
  /^\s*\/?([\w/.-]+?)(?:\.html)?\s*(?:::|$)/.exec(written ?? "")?.[1] ?? "";
