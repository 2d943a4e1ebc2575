import { posix } from "node:path";
import { type KeyPlace, templateKey } from "@codereach/model";
import type { Call, Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { itemsOf, makerOf, optionsOf, partsOf, textOf } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { derivePageLinks } from "../html/links.js";
import { returning } from "../jvm/names.js";
import { goModule } from "../net-http/modules.js";
import { argument, receiver } from "../readers.js";
import { distinctTypes, type Types } from "../templates/members.js";
import { type Shape, shapeOfTerm } from "../typing/shapes.js";
import { readActions, SYNTAX } from "./actions.js";

const PAGE = /\.(?:html?|gohtml|tmpl|gotmpl|tpl)$/;
/** An action that only Go's templates have, which tells them from other pages. */
const ACTION = /\{\{-?\s*(?:[.$]|(?:define|template|block|range|end)\b|\w+ [.$])/;
const PARSING = members(["", "Template"], ["ParseFiles", "ParseFS"]);
const BY_NAME = [
  "Template.ExecuteTemplate",
  ...goModule("github.com/gin-gonic/gin").map((it) => `${it}:#Context.HTML`),
  ...goModule("github.com/labstack/echo", 5).map((it) => `${it}:#Context.Render`),
];
/** How often the files are read again because those that include a template gave it more types. */
const MAX_READINGS = 6;

/** A template is named after its file. A pattern names none. */
const filesOf = ({ args }: Call): string[] =>
  args
    .flatMap(itemsOf)
    .flatMap((value) => partsOf(value).slice(-1))
    .flatMap((end) => (typeof end === "string" && PAGE.test(end) && !end.includes("*") ? posix.basename(end) : []));

/** The data of a call. A wrapper passes on what its caller gives it. */
function dataOf({ program }: Project, { site, scope }: Call): Shape | null {
  const term = site.fact.args.at(-1);
  const wrapper = term?.kind === "parameter" ? site.file.functions[term.function] : undefined;
  const caller = wrapper && scope.bound.get(wrapper)?.site;
  const passed =
    caller && term?.kind === "parameter" && shapeOfTerm(program, caller.file, caller.fact.args[term.index]);
  return passed || shapeOfTerm(program, site.file, term);
}

function renderingsIn(project: Project): { name?: string; place: KeyPlace; data: Types<Shape> }[] {
  const { program } = project;
  const traced = (names: readonly string[], read: Reader): Call[] =>
    program.calls(names).flatMap((call) => program.trace(call, [read]));
  const rendering = (call: Call, name: string | undefined) => ({
    name,
    place: call.place,
    data: [dataOf(project, call)],
  });
  return [
    ...traced(BY_NAME, argument(1)).flatMap((call) =>
      optionsOf(call.argument(1)).map((it) => rendering(call, textOf(it))),
    ),
    ...traced(["Template.Execute"], receiver).flatMap((call) => {
      const maker = makerOf(call.receiver);
      return (maker ? filesOf(maker) : []).slice(0, 1).map((name) => rendering(call, name));
    }),
    ...program.calls(PARSING).flatMap((call) => filesOf(call).map((name) => ({ name, place: call.place, data: [] }))),
  ];
}

async function deriveTemplates(project: Project): Promise<void> {
  const { findings } = project;
  const texts = await project.read([...project.paths.keys()].filter((path) => PAGE.test(path)));
  const given = new Map<string, Types<Shape>>();
  /** Says whether that is news. */
  const give = (name: string, data: Types<Shape>): boolean => {
    const before = given.get(name) ?? [];
    const after = distinctTypes([...before, ...data]);
    given.set(name, after);
    return after.length > before.length;
  };
  for (const { name, place, data } of renderingsIn(project)) {
    findings.key(templateKey("use", name ?? null, place));
    if (name) give(name, data);
  }
  const pages = [...texts.keys()]
    .sort()
    .map((path) => ({ path, text: texts.get(path) ?? "" }))
    .filter(({ path, text }) => ACTION.test(text) || given.has(posix.basename(path)));
  derivePageLinks(project, new Map(pages.map(({ path, text }) => [path, text])), SYNTAX);

  // While data is still handed on, a template that has none yet must not pass on an unknown dot.
  const read = (page: (typeof pages)[number], records: boolean) =>
    readActions(project, page, (name = posix.basename(page.path)) => given.get(name) ?? [], records);
  for (let reading = 0; reading < MAX_READINGS; reading++) {
    const included = pages.flatMap((page) => read(page, false).included);
    if (!included.map(({ name, data }) => give(name, data.filter(Boolean))).includes(true)) break;
  }
  for (const page of pages) {
    const from = findings.file(page.path);
    const { defined, included } = read(page, true);
    for (const { name, at } of [{ name: posix.basename(page.path), at: { line: 1, column: 1 } }, ...defined])
      findings.key(templateKey("serve", name, { from, site: at }));
    for (const { name, at } of included)
      if (!defined.some((it) => it.name === name)) findings.key(templateKey("use", name, { from, site: at }));
  }
}

export const goTemplates: Framework = {
  packages: ["builtin:html/template", "builtin:text/template"],
  returns: {
    Must: argument(0),
    ...returning(["", "Template"], "New ParseFiles ParseFS ParseGlob", "Template"),
    ...returning("Template", "Funcs Option Delims Parse Clone", receiver),
  },
  derive: deriveTemplates,
};
