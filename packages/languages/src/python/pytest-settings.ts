import { baseNameOf, folderOf } from "@codereach/model";
import { globMatcher } from "@codereach/model/globs";
import { stringsAt, stringsIn } from "../profile-parts/script-text.js";
import { PYTEST_CONFIGS } from "./profile/runners/pytest.js";

/** What a project tells pytest. A rule for names is left out where pytest's own holds. */
export interface PytestSettings {
  pythonpath: string[];
  isFile?: ((name: string) => boolean) | undefined;
  isClass?: ((name: string) => boolean) | undefined;
  isFunction?: ((name: string) => boolean) | undefined;
}

const SECTION = /^\[(?:tool[.:])?pytest(?:\.ini_options)?\].*$([\s\S]*?)(?=^\[|(?![\s\S]))/m;

/** A setting's words: a list or a string in TOML, and in an INI file the rest of its line and the indented lines below. */
function wordsOf(section: string, key: string, isToml: boolean): string[] {
  const text = section.replace(/^\s*[#;].*/gm, "");
  const ini = new RegExp(`^${key}\\s*[=:](.*(?:\\r?\\n[ \\t]+.*)*)`, "m").exec(text)?.[1] ?? "";
  const values = isToml ? stringsAt(text, key) : /["']/.test(ini) ? stringsIn(ini) : [ini];
  return values.flatMap((value) => value.match(/\S+/g) ?? []);
}

/** Each word is a glob or a prefix. */
function matcherOf(words: string[]): ((name: string) => boolean) | undefined {
  const matchers = words.map((word) => globMatcher(/[*?]/.test(word) ? baseNameOf(word) : `${word}*`));
  return words.length > 0 ? (name) => matchers.some((matches) => matches(name)) : undefined;
}

/** The settings of each folder that has some. */
export function readPytestSettings(configs: ReadonlyMap<string, string>): Map<string, PytestSettings> {
  const settings = new Map<string, PytestSettings>();
  for (const name of PYTEST_CONFIGS) {
    for (const [path, text] of configs) {
      const section = baseNameOf(path) === name && !settings.has(folderOf(path)) ? SECTION.exec(text)?.[1] : undefined;
      if (section === undefined) continue;
      const words = (key: string): string[] => wordsOf(section, key, name.endsWith(".toml"));
      settings.set(folderOf(path), {
        pythonpath: words("pythonpath"),
        isFile: matcherOf(words("python_files")),
        isClass: matcherOf(words("python_classes")),
        isFunction: matcherOf(words("python_functions")),
      });
    }
  }
  return settings;
}
