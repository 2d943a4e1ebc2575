import { unique, urlNameKey } from "@codereach/model";
import { optionsOf, textOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { scanTemplates, URL_FOR } from "../jinja/templates.js";
import { argument } from "../readers.js";

const endpoint = argument(0, "endpoint");

/** `.index` lies in the blueprint of the request, which is known where all the routes of a file have the same one. */
function inBlueprint({ findings }: Project, name: string, path: string): string | null {
  const served = findings.byPath.get(path)?.keys.filter(({ kind, role }) => kind === "url-name" && role === "serve");
  const [blueprint, other] = unique((served ?? []).map((row) => row.name.replace(/[^.]*$/, "")));
  return blueprint === undefined || other !== undefined ? null : blueprint + name.slice(1);
}

/** Adds each use of `url_for`, in code and in templates. */
export async function deriveNameUses(project: Project): Promise<void> {
  const { program, findings } = project;
  const calls = program.calls(["url_for", "Flask.url_for"]).flatMap((call) => program.trace(call, [endpoint]));
  for (const call of calls) {
    for (const name of optionsOf(endpoint(call)).map(textOf)) {
      const whole = name?.startsWith(".") ? inBlueprint(project, name, call.outer.file.path) : name;
      findings.key(urlNameKey("use", whole ?? null, call.place));
    }
  }
  for (const { name, place } of await scanTemplates(project, URL_FOR))
    findings.key(urlNameKey("use", name.startsWith(".") ? null : name, place));
}
