import { nameOfId, type SymbolId } from "@codereach/model";
import { Call } from "../folding/call.js";
import { members } from "../folding/names.js";
import { symbolOf, text } from "../folding/values.js";
import type { Project } from "../framework.js";
import { LIBRARY } from "../jinja/extensions.js";
import { asContext, type Rendering, returnedBy } from "../jinja/renderings.js";
import { classesOf } from "../typing/classes.js";
import { listOf, objectOf, type Types } from "../typing/type.js";
import { typerOf } from "../typing/typer.js";
import { valueOfVariable, wordsIn } from "../typing/written.js";
import { labelOf, modelsOf } from "./models.js";
import { settingsNamed } from "./settings.js";
import { objectsOf, servedBy } from "./typing.js";

/** The end of the name of the template that a generic view looks for, by a pattern for its base. */
const SUFFIXES: [RegExp, string][] = [
  [/#views\..*\bListView$/, "list"],
  [/#views\..*\bDetailView$/, "detail"],
  [/#views\..*\b(?:Create|Update)View$/, "form"],
  [/#views\..*\bDeleteView$/, "confirm_delete"],
];

function contextOfView(project: Project, id: SymbolId, model: string | undefined): [string, Types][] {
  const { code } = project.program;
  const classes = classesOf(project);
  const attribute = (name: string) => valueOfVariable(code, classes.member(id, name));
  const entries: [string, Types][] = [["view", [objectOf(id)]]];
  const form = attribute("form_class");
  if (form) entries.push(["form", typerOf(project).result(typerOf(project).of(form.term, form.file))]);
  if (model) {
    const isList = classes.extends(id, /ListView$|MultipleObjectMixin$|Archive\w*View$/);
    const own =
      wordsIn(code, attribute("context_object_name"))[0]?.text ??
      nameOfId(model).toLowerCase() + (isList ? "_list" : "");
    for (const name of isList ? [own, "object_list", "page_obj"] : [own, "object"])
      entries.push([name, isList ? listOf(objectsOf(model)) : objectsOf(model)]);
  }
  const makers = classes
    .lineage(id)
    .classes.toReversed()
    .map((it) => code.function(classes.ownMembers(it).get("get_context_data") ?? it));
  return [...entries, ...returnedBy(project, makers)];
}

/** The templates that classes and inclusion tags name, or that a generic view finds by its model. */
export function djangoRenderings(project: Project): Rendering[] {
  const { program } = project;
  const classes = classesOf(project);
  const ofClasses = classes.all
    .filter((id) => classes.extends(id, /^pypi:django/))
    .flatMap((id): Rendering[] => {
      const named = [...classes.fields(id).values()].filter(({ name }) => /(?:^|_)template(?:_name)?$/.test(name));
      const suffix = SUFFIXES.find(([base]) => classes.extends(id, base))?.[1];
      if (named.length === 0 && !suffix) return [];
      const model = servedBy(project, id);
      const context = asContext(contextOfView(project, id, model));
      const site = program.code.class(id)?.fact.at;
      if (named.length > 0)
        return named.map(({ fact }) => ({
          place: { from: fact.id, site: fact.at },
          names: program.valueOf(fact.id),
          context,
        }));
      const isUsual =
        model && site && !classes.member(id, "get_template_names") && !classes.member(id, "template_name_suffix");
      return isUsual
        ? [
            {
              place: { from: id, site },
              names: text(`${labelOf(model)}/${nameOfId(model).toLowerCase()}_${suffix}.html`),
              context,
            },
          ]
        : [];
    });
  const ofUrls = program.code
    .sitesNamed("as_view")
    .filter(({ fact }) => fact.named?.template_name)
    .map((site): Rendering => {
      const call = new Call(program.folder, site, program.scope);
      const id = symbolOf(call.receiver);
      return {
        place: call.place,
        names: call.keyword("template_name"),
        context: asContext(id ? contextOfView(project, id, servedBy(project, id)) : []),
      };
    });
  const ofTags = program.annotations(members(LIBRARY, "inclusion_tag")).map((call): Rendering => {
    const tag = call.annotated.kind === "function" ? call.annotated.function : undefined;
    return { place: call.place, names: call.argument(0, "filename"), context: asContext(returnedBy(project, [tag])) };
  });
  return [...ofClasses, ...ofUrls, ...ofTags];
}

/** The functions that the setting `TEMPLATES` names, which add to the context of every page. */
export function contextProcessors({ program, findings }: Project): SymbolId[] {
  return settingsNamed(program.folder, "TEMPLATES").flatMap(({ path }) =>
    (findings.byPath.get(path)?.references ?? []).flatMap(({ from, to, isPossible }) =>
      !isPossible && nameOfId(from) === "TEMPLATES" && program.code.function(to) ? to : [],
    ),
  );
}

/** What Django's own processors add. */
export const usualContext = (project: Project): [string, Types][] =>
  modelsOf(project).all.length === 0
    ? []
    : [
        ["request", [{ kind: "outside", name: "pypi:django:#http.HttpRequest" }]],
        ["user", objectsOf(modelsOf(project).user)],
      ];
