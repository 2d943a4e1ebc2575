import { cached, groupBy } from "@codereach/model";
import { text, textOf, type Value } from "../../folding/values.js";
import type { Project } from "../../framework.js";
import { replaced } from "../../jvm/uri-templates.js";
import { parseSettings, SETTINGS_FILE, type Setting } from "./files.js";

/** Several frameworks read the settings of one state, and share its list of paths. */
const parsed = new WeakMap<Project["paths"], Promise<Setting[]>>();

/** `${name}` or `${name:default}`, whose default may hold another. An expression, `#{...}`, is never evaluated. */
export const PLACEHOLDER = /\$\{([^{}:]+)(?::((?:[^{}]|\{[^{}]*\})*))?\}|#\{(?:[^{}]|\{[^{}]*\})*\}/g;
const MAX_DEPTH = 4;
const APPLICATION = "maven:org.springframework:#SpringBootApplication";

/** Spring binds `context-path`, `contextPath` and `context_path` alike. */
export const relaxed = (key: string): string => key.toLowerCase().replace(/[-_]/g, "");

/** The folder of the Maven or Gradle module that a file lies in. */
export const moduleOf = (path: string): string =>
  /^(.*?)(?:^|\/)src\//.exec(path)?.[1] ?? path.replace(/(?:^|\/)(?:config\/)?[^/]*$/, "");

/** The settings files of a repository. Values are those of the default profile. */
export class Settings {
  readonly all: readonly Setting[];
  readonly #byKey: ReadonlyMap<string, Setting[]>;
  readonly #modules: ReadonlySet<string>;
  /** The modules that start an application. */
  readonly #applications: ReadonlySet<string>;

  static async read({ paths, read, program }: Project): Promise<Settings> {
    const all = await cached(parsed, paths, async () => {
      const texts = await read([...paths.keys()].filter((path) => SETTINGS_FILE.test(path)));
      return [...texts.keys()].sort().flatMap((path) => parseSettings(path, texts.get(path) ?? ""));
    });
    const starts = program.annotations(APPLICATION).map(({ site }) => site.file.path);
    return new Settings(all, new Set(starts.filter((path) => paths.get(path) !== "TEST").map(moduleOf)));
  }

  constructor(all: readonly Setting[], applications: ReadonlySet<string>) {
    const defaults = all.filter(({ isDefault }) => isDefault);
    this.all = all;
    this.#applications = applications;
    this.#byKey = groupBy(defaults, ({ key }) => relaxed(key));
    this.#modules = new Set(defaults.map(({ path }) => moduleOf(path)));
  }

  /** If only one module has settings, the others are its libraries, unless both start an application. */
  #find(from: string, key: string): Setting | undefined {
    const found = this.#byKey.get(relaxed(key)) ?? [];
    const isShared = (module: string): boolean =>
      this.#modules.size === 1 && !(this.#applications.has(module) && this.#applications.has(moduleOf(from)));
    return found.find(({ path }) => moduleOf(path) === moduleOf(from) || isShared(moduleOf(path)));
  }

  /** The value of a key as a file sees it, when all of it is known. */
  get(from: string, key: string): string | undefined {
    const setting = this.#find(from, key);
    return setting && textOf(this.resolve(from, text(setting.value)));
  }

  /** Fills the placeholders of a string. One that nothing sets is a hole. */
  resolve(from: string, value: Value, depth = 0): Value {
    return replaced(value, PLACEHOLDER, ([, name, fallback]) => {
      const found = name && depth < MAX_DEPTH ? (this.#find(from, name)?.value ?? fallback) : undefined;
      return found === undefined ? { kind: "unknown", name } : this.resolve(from, text(found), depth + 1);
    });
  }

  /** What stands before the path of every route. */
  contextPath(from: string): string {
    const prefix = ["server.servlet.context-path", "server.context-path", "spring.webflux.base-path"];
    const paths = [prefix.map((key) => this.get(from, key)).find(Boolean), this.get(from, "spring.mvc.servlet.path")];
    return paths.map((path) => path?.replace(/^\/*/, "/").replace(/\/+$/, "") ?? "").join("");
  }
}
