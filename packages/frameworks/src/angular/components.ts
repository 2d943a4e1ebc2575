import { posix } from "node:path";
import type { SymbolId } from "@codereach/model";
import type { CallSite } from "../folding/code.js";
import { members } from "../folding/names.js";
import type { Project } from "../framework.js";
import { positionsIn } from "../html/positions.js";
import { deriveHooks } from "../javascript/classes.js";
import { optionOf, type Passage, passageOf } from "../javascript/options.js";
import { argumentOf, entriesIn, wordsIn } from "../typing/written.js";
import { CORE, Directives } from "./directives.js";
import { readExpression } from "./expressions.js";
import { readTemplate } from "./templates.js";

const HOOKS =
  /^(?:ng(?:On|After|Do)[A-Z]\w+|transform|intercept|resolve|can(?:Activate|ActivateChild|Deactivate|Load|Match)|writeValue|registerOn\w+|setDisabledState|validate|handleError)$/;
const INTERFACES =
  /^npm:@angular\/\w+:#(?:http\.)?(?:On[A-Z]\w+|After\w+|Do\w+|PipeTransform|HttpInterceptor|Resolve|Can\w+|ControlValueAccessor|Validator|ErrorHandler)$/;

/** The template of a component. One in a file of its own is used by the component, so a change there reaches its tests. */
async function templateOf(project: Project, site: CallSite): Promise<Passage | undefined> {
  const { program, findings, paths } = project;
  const options = argumentOf(site, 0);
  const [url] = wordsIn(program.code, optionOf(program.code, options, "templateUrl"));
  if (!url) return passageOf(project, optionOf(program.code, options, "template"));
  const path = posix.join(posix.dirname(site.file.path), url.text);
  if (!paths.has(path)) return undefined;
  const text = (await project.read([path])).get(path) ?? "";
  findings.reference(url.from, findings.file(path), { ...url.site, name: url.text, form: "implicit" });
  return { from: findings.file(path), text, positionOf: positionsIn(text) };
}

export async function deriveComponents(project: Project): Promise<void> {
  const { program } = project;
  const directives = new Directives(project);
  for (const { site } of program.annotations(
    members(CORE, ["Component", "Directive", "Pipe", "Injectable", "NgModule"]),
  )) {
    const component: SymbolId = site.fact.owner;
    deriveHooks(project, component, HOOKS, INTERFACES);
    const passage = await templateOf(project, site);
    if (passage) readTemplate({ project, directives, component, passage });
    for (const [key, value] of entriesIn(program.code, optionOf(program.code, argumentOf(site, 0), "host"))) {
      const bound = /^[[(]/.test(key.text) ? await passageOf(project, value) : undefined;
      if (bound) readExpression({ project, directives, component, passage: bound, locals: new Map() }, bound.text, 0);
    }
  }
}
