import { posix } from "node:path";
import { contextProcessors, djangoRenderings, usualContext } from "../django/renderings.js";
import { members } from "../folding/names.js";
import { itemsOf, symbolOf } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { positionsIn } from "../html/positions.js";
import { pythonBuiltins } from "../python/builtins.js";
import type { Types } from "../typing/type.js";
import { useUnnamed } from "../typing/uses.js";
import { Catalogue, nameOfTemplate } from "./catalogue.js";
import { Extensions, FLASK_ROUTERS } from "./extensions.js";
import { type Context, Reading, type Template, widen } from "./reading.js";
import { asContext, renderingCalls, returnedBy } from "./renderings.js";
import { tagsIn } from "./tags.js";
import { TEMPLATE } from "./templates.js";

/** How often a template is read again because those that include it gave it more types. */
const MAX_READINGS = 12;

async function deriveTemplates(project: Project): Promise<void> {
  const { program } = project;
  const catalogue = new Catalogue(project);
  const extensions = new Extensions(project);
  const ofFlask = program.annotations(members(FLASK_ROUTERS, ["context_processor", "app_context_processor"]));
  const processors = [...contextProcessors(project), ...ofFlask.flatMap(({ annotated }) => symbolOf(annotated) ?? [])];
  const everywhere = asContext([
    ...usualContext(project),
    ...returnedBy(
      project,
      processors.map((id) => program.code.function(id)),
    ),
  ]);

  const contexts = new Map<string, Map<string, Types>>();
  const waiting = new Set<string>();
  const give = (path: string, context: Context): void => {
    const known = contexts.get(path);
    const widened = known ?? new Map();
    contexts.set(path, widened);
    if (widen(widened, context) || !known) waiting.add(path);
  };
  for (const { place, names, context } of [...renderingCalls(project), ...djangoRenderings(project)]) {
    for (const path of itemsOf(names).flatMap((name) => catalogue.valued(name, place))) give(path, context);
    for (const id of processors) useUnnamed(project, place, id);
  }
  for (const path of project.paths.keys()) if (TEMPLATE.test(path)) give(path, new Map());

  const texts = await project.read([...contexts.keys()]);
  const templates = new Map<string, Template>();
  const read = async (path: string, records: boolean): Promise<void> => {
    const text = texts.get(path) ?? (await project.read([path])).get(path) ?? "";
    const template = templates.get(path) ?? { path, tags: tagsIn(text), positionOf: positionsIn(text) };
    templates.set(path, template);
    const context = new Map([...everywhere, ...(contexts.get(path) ?? [])]);
    for (const { word, context: given } of new Reading(project, extensions, template, context, records).inclusions) {
      const name = word.text.startsWith(".") ? posix.join(nameOfTemplate(path) ?? path, "..", word.text) : word.text;
      for (const other of catalogue.named(name, records ? word : undefined)) if (!records) give(other, given);
    }
  };
  const readings = new Map<string, number>();
  for (const path of waiting) {
    waiting.delete(path);
    readings.set(path, (readings.get(path) ?? 0) + 1);
    if ((readings.get(path) ?? 0) <= MAX_READINGS) await read(path, false);
  }
  for (const path of contexts.keys()) await read(path, true);
  catalogue.serve();
}

/** Templates in Jinja and in Django's language, with the code that renders them. */
export const jinja: Framework = {
  packages: ["pypi:jinja2"],
  aliases: { "environment.Environment": "Environment", "sandbox.SandboxedEnvironment": "Environment" },
  typing: [pythonBuiltins],
  derive: deriveTemplates,
};
