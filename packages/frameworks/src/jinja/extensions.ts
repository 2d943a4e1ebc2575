import { append, nameOfId, pathOfId, type SymbolId } from "@codereach/model";
import type { Call } from "../folding/call.js";
import { members } from "../folding/names.js";
import { symbolOf, textOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { classesOf } from "../typing/classes.js";

export const LIBRARY = ["pypi:django:#template.Library", "pypi:django:#template.library.Library"];
export const FLASK_ROUTERS = ["pypi:flask:#Flask", "pypi:flask:#Blueprint"];

type Kind = "filter" | "tag" | "global";

const REGISTRARS: [Kind, string[]][] = [
  ["filter", members(LIBRARY, "filter")],
  ["tag", members(LIBRARY, ["tag", "simple_tag", "simple_block_tag", "inclusion_tag"])],
  [
    "filter",
    members(FLASK_ROUTERS, [
      "template_filter",
      "app_template_filter",
      "add_template_filter",
      "add_app_template_filter",
    ]),
  ],
  [
    "global",
    members(FLASK_ROUTERS, [
      "template_global",
      "app_template_global",
      "add_template_global",
      "add_app_template_global",
    ]),
  ],
  [
    "global",
    members(FLASK_ROUTERS, ["template_test", "app_template_test", "add_template_test", "add_app_template_test"]),
  ],
];

/** The filters, tags and global functions that the project gives its templates. */
export class Extensions {
  readonly #byName = new Map<string, SymbolId[]>();

  constructor(project: Project) {
    const { program } = project;
    for (const [kind, names] of REGISTRARS)
      for (const call of [...program.annotations(names), ...program.calls(names)]) this.#register(kind, call);
    // `env.filters["money"] = money`
    for (const { target, value } of classesOf(project).files.flatMap(({ facts }) => facts.assignments)) {
      const table = target.kind === "member" && target.of.kind === "member" ? target.of.name : "";
      if (target.kind === "member" && value.kind === "symbol" && /^(?:filters|globals|tests)$/.test(table))
        append(this.#byName, `${table === "filters" ? "filter" : "global"} ${target.name}`, value.id);
    }
  }

  #register(kind: Kind, call: Call): void {
    const id = [call.annotated, ...call.args].map(symbolOf).find(Boolean);
    const given = [call.keyword("name"), ...(call.name === "inclusion_tag" ? [] : call.args)].map(textOf).find(Boolean);
    if (id) append(this.#byName, `${kind} ${given ?? nameOfId(id)}`, id);
  }

  /** Of several with one name, a template means that of the library which it loaded last. */
  find(kind: Kind, name: string, loaded: readonly string[]): SymbolId | undefined {
    const all = this.#byName.get(`${kind} ${name}`) ?? [];
    const inLibrary = (library: string): SymbolId | undefined =>
      all.find((id) => pathOfId(id).endsWith(`/${library}.py`));
    return loaded.map(inLibrary).findLast(Boolean) ?? (all.length === 1 ? all[0] : undefined);
  }
}
