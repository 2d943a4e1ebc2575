import { posix } from "node:path";
import { append, type KeyPlace, templateKey } from "@codereach/model";
import { textOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";

const ROOT = /(?:^|\/)(?:templates?|jinja2)\/(.+)/;
/** Installed packages have templates of these names too, so the project's own may go without a break. */
const OVERRIDE = /^(?:admin|registration|rest_framework|account|socialaccount|django|security|wagtail\w+)\//;

export const nameOfTemplate = (path: string): string | undefined => ROOT.exec(path)?.[1];

/** The files that each name means. */
export class Catalogue {
  readonly #project: Project;
  readonly #byName = new Map<string, string[]>();

  constructor(project: Project) {
    this.#project = project;
    for (const path of project.paths.keys()) {
      const name = nameOfTemplate(path);
      if (name && !/\.(?:py|java|go|tsx?)$/.test(path)) append(this.#byName, name, path);
    }
  }

  /** A name that lies in no usual folder means the one file whose path ends with it. */
  #find(name: string): string[] {
    if (!this.#byName.has(name)) {
      const fitting = [...this.#project.paths.keys()].filter((path) => `/${path}`.endsWith(`/${name}`));
      this.#byName.set(name, fitting.length === 1 ? fitting : []);
    }
    return this.#byName.get(name) ?? [];
  }

  /** Gives the templates of a name, and with `place` records the use. */
  named(name: string, place?: KeyPlace): string[] {
    const { findings } = this.#project;
    const paths = this.#find(name);
    if (place && !OVERRIDE.test(name)) findings.key(templateKey("use", name, place));
    else if (place) for (const path of paths) this.#mayUse(place, path);
    return paths;
  }

  #mayUse({ from, site }: KeyPlace, path: string): void {
    const { findings } = this.#project;
    if (from !== findings.file(path))
      findings.reference(from, findings.file(path), { ...site, name: posix.basename(path), form: "implicit" });
  }

  /** A name with holes uses every template that fits it, if its folder or its start is known. */
  valued(name: Value, place: KeyPlace): string[] {
    const whole = textOf(name);
    if (whole !== undefined) return whole ? this.named(whole, place) : [];
    const parts = name.kind === "text" ? name.parts : [];
    if (!parts.some((part) => typeof part === "string" && /^[^.]*\w/.test(part))) {
      this.#project.findings.key(templateKey("use", null, place));
      return [];
    }
    const pattern = new RegExp(
      `^${parts.map((part) => (typeof part === "string" ? part.replace(/\W/g, "\\$&") : "[^/]*")).join("")}$`,
    );
    const paths = [...this.#byName].flatMap(([known, files]) => (pattern.test(known) ? files : []));
    for (const path of paths) this.#mayUse(place, path);
    return paths;
  }

  serve(): void {
    const { findings } = this.#project;
    for (const [name, paths] of this.#byName)
      for (const path of paths)
        findings.key(templateKey("serve", name, { from: findings.file(path), site: { line: 1, column: 1 } }));
  }
}
