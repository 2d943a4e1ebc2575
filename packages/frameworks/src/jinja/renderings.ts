import type { KeyPlace, Term } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import type { CallSite, CodeFunction } from "../folding/code.js";
import { members } from "../folding/names.js";
import { optionsOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { argument, firstOf, keyword } from "../readers.js";
import type { Types } from "../typing/type.js";
import { typerOf } from "../typing/typer.js";
import { argumentOf, inCall, passedTo, storedIn, type Written } from "../typing/written.js";
import type { Context } from "./reading.js";

/** Code that renders the templates of these names. */
export interface Rendering {
  place: KeyPlace;
  names: Value;
  context: Context;
}

interface RenderRule {
  call: string[];
  name: Reader;
  /** The calls that are given the context, by default the call itself. */
  givers?: (site: CallSite) => CallSite[];
}

const django = (...names: string[]): string[] => names.map((name) => `pypi:django:#${name}`);
const LOADER = django("template.loader");
const RESPONSES = django("template.response");
const STARLETTE = ["pypi:fastapi:#templating.Jinja2Templates", "pypi:starlette:#templating.Jinja2Templates"];

/** The calls of `render` on the template that a call loads. */
const renderCalls = ({ file, fact }: CallSite): CallSite[] =>
  ["render", "render_async", "stream", "generate"]
    .flatMap((name) => file.sitesByName.get(name) ?? [])
    .filter(
      ({ fact: { callee } }) =>
        callee.kind === "member" && callee.of.kind === "result" && file.calls[callee.of.call]?.fact === fact,
    );

/** Starlette once took the name first, and now takes the request first. */
const nameAfterRequest: Reader = (call) =>
  call.argument(optionsOf(call.argument(0)).some(({ kind }) => kind === "text") ? 0 : 1, "name");

const RULES: RenderRule[] = [
  { call: django("shortcuts.render"), name: argument(1, "template_name") },
  { call: members(RESPONSES, "TemplateResponse"), name: argument(1, "template") },
  { call: members(RESPONSES, "SimpleTemplateResponse"), name: argument(0, "template") },
  {
    call: [...members(LOADER, "render_to_string"), ...django("shortcuts.render_to_response")],
    name: argument(0, "template_name"),
  },
  {
    call: members([...LOADER, "pypi:jinja2:#Environment", ...STARLETTE], ["get_template", "select_template"]),
    name: firstOf(argument(0, "template_name"), keyword("name")),
    givers: renderCalls,
  },
  {
    call: members(["pypi:flask:#", "pypi:flask:#templating"], ["render_template", "stream_template"]),
    name: argument(0, "template_name_or_list"),
  },
  { call: members(STARLETTE, "TemplateResponse"), name: nameAfterRequest },
];

const MAX_DEPTH = 8;

/** The entries of a record, with what the function around it adds later. `callerOf` tells who passed a parameter. */
export function contextOf(
  project: Project,
  written: Written,
  callerOf?: (called: CodeFunction) => CallSite | undefined,
  depth = 0,
): [string, Types][] {
  const { term, file } = written;
  if (depth > MAX_DEPTH) return [];
  const typer = typerOf(project);
  const inner = (it: Written): [string, Types][] => contextOf(project, it, callerOf, depth + 1);
  const ofTerm = (it: Term): [string, Types][] => inner({ ...written, term: it });
  const ofCall = (site: CallSite): [string, Types][] => [
    ...site.fact.args.flatMap((it) => inner(inCall(site, it))),
    ...Object.entries(site.fact.named ?? {}).map(([name, it]): [string, Types] => [name, typer.of(it, site.file)]),
  ];
  if (term.kind === "spread") return ofTerm(term.of);
  if (term.kind === "text" || term.kind === "literal") return [];
  const called = term.kind === "parameter" ? file.functions[term.function] : undefined;
  const caller = called && callerOf?.(called);
  const parameter = term.kind === "parameter" ? called?.fact.parameters[term.index] : undefined;
  const passed = caller && term.kind === "parameter" && argumentOf(caller, term.index, parameter?.name);
  return [
    ...(term.kind === "either" ? term.options.flatMap(ofTerm) : []),
    ...(caller && parameter?.rest === "named" ? ofCall(caller) : passed ? inner(passed) : []),
    ...typer
      .of(term, file)
      .flatMap((type) =>
        type.kind === "record" ? type.entries.map(([name, types]): [string, Types] => [name, types]) : [],
      ),
    ...storedIn(written).map(([name, value]): [string, Types] => [name, typer.of(value.term, file)]),
    ...passedTo(written, ["update"]).flatMap(ofCall),
  ];
}

/** A later entry replaces an earlier one unless nothing is known of it. */
export const asContext = (entries: readonly [string, Types][]): Context =>
  new Map(entries.filter(([, types]) => types.length > 0));

/** What the functions return, as a context. */
export const returnedBy = (project: Project, functions: readonly (CodeFunction | undefined)[]): [string, Types][] =>
  functions.flatMap((it) =>
    it
      ? it.fact.returns.flatMap((term) =>
          contextOf(project, { term, file: it.file, owner: it.fact.owner, within: it.index }),
        )
      : [],
  );

/** Every call that renders or loads a template. A wrapper counts at each of its callers. */
export function renderingCalls(project: Project): Rendering[] {
  const { program } = project;
  return RULES.flatMap(({ call: names, name, givers = (site) => [site] }) =>
    program
      .calls(names)
      .flatMap((call) => program.trace(call, [name]))
      .map((call): Rendering => {
        // The context may come from farther away than the name. Several callers may disagree, so only a sole one counts.
        const callerOf = (called: CodeFunction): CallSite | undefined => {
          const bound = call.scope.bound.get(called)?.site;
          const [only, other] = bound ? [bound] : program.callers.sitesCalling(called);
          return other ? undefined : only;
        };
        const entries = givers(call.site).flatMap((site) => {
          const { args, named = {} } = site.fact;
          const records = [...args, ...(named.context ? [named.context] : [])];
          return [
            ...records.flatMap((term) => contextOf(project, inCall(site, term), callerOf)),
            ...Object.entries(named).map(([key, term]): [string, Types] => [key, typerOf(project).of(term, site.file)]),
          ];
        });
        return { place: call.place, names: name(call), context: asContext(entries) };
      }),
  );
}
