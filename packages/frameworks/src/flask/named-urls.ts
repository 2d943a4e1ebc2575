import { unique, urlNameKey } from "@codereach/model";
import type { CallSite } from "../folding/code.js";
import { optionsOf, textOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { scanTemplates, URL_FOR } from "../jinja/templates.js";
import { argument } from "../readers.js";

const endpoint = argument(0, "endpoint");

/** `.index` lies in the blueprint of the request, which is that of the view, or else of all the routes of its file. */
function inBlueprint({ findings }: Project, name: string, { file, fact }: CallSite): string | null {
  const { keys = [], references = [] } = findings.byPath.get(file.path) ?? {};
  const served = keys.filter(({ kind, role }) => kind === "url-name" && role === "serve");
  const routes = new Set(references.filter(({ to }) => to === fact.owner).map(({ from }) => from));
  const own = served.filter(({ from }) => routes.has(from));
  const [blueprint, other] = unique((own.length > 0 ? own : served).map((row) => row.name.replace(/[^.]*$/, "")));
  return blueprint === undefined || other !== undefined ? null : blueprint + name.slice(1);
}

/** Adds each use of `url_for`, in code and in templates. */
export async function deriveNameUses(project: Project): Promise<void> {
  const { program, findings } = project;
  const calls = program.calls(["url_for", "Flask.url_for"]).flatMap((call) => program.trace(call, [endpoint]));
  for (const call of calls) {
    for (const name of optionsOf(endpoint(call)).map(textOf)) {
      const whole = name?.startsWith(".") ? inBlueprint(project, name, call.outer) : name;
      findings.key(urlNameKey("use", whole ?? null, call.place));
    }
  }
  for (const { name, place } of await scanTemplates(project, URL_FOR))
    findings.key(urlNameKey("use", name.startsWith(".") ? null : name, place));
}
