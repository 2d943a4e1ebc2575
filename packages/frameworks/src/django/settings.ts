import { childId, fileIdOf } from "@codereach/model";
import type { Folder } from "../folding/folder.js";
import { Scope } from "../folding/scope.js";
import type { Value } from "../folding/values.js";

const SETTINGS_MODULE = /(?:^|\/)(?:\w*settings\w*|settings\/\w+)\.py$/;
const DEFAULTS = /(?:^|\/)(?:settings|base|common|defaults?|__init__)\.py$/;

export const isSettingsModule = (path: string): boolean => SETTINGS_MODULE.test(path);

/** What each module of settings gives a setting, with the modules of defaults first. */
export function settingsNamed(folder: Folder, name: string, scope = new Scope()): { path: string; value: Value }[] {
  const modules = folder.paths.filter(isSettingsModule);
  return [...modules.filter((it) => DEFAULTS.test(it)), ...modules.filter((it) => !DEFAULTS.test(it))].flatMap(
    (path) => {
      const [any] = folder.code.file(path)?.facts.variables ?? [];
      const id = any && childId(fileIdOf(any.id), { name });
      return id && folder.code.variable(id) ? { path, value: folder.symbol(id, scope) } : [];
    },
  );
}
