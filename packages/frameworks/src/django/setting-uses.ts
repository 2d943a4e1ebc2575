import { append, nameOfId, pathOfId, type SymbolId } from "@codereach/model";
import { members } from "../folding/names.js";
import type { Project } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { useDottedPathsIn, useLoadedClass } from "../python/dotted-paths.js";
import { classesOf } from "../typing/classes.js";
import { perProject } from "../typing/memo.js";
import { missWord, useUnnamed, useWord } from "../typing/uses.js";
import { argumentOf, keywordsOf, type Word, wordsIn } from "../typing/written.js";
import { isMigration } from "./models.js";
import { isSettingsModule } from "./settings.js";
import { CLIENT } from "./test-client.js";

export const SETTINGS = "pypi:django:#conf.settings";

/** Django has a default for these, so they outlive their line in the project's settings. */
const HAS_DEFAULT =
  /^(?:ADMINS|MANAGERS|ALLOWED_HOSTS|APPEND_SLASH|CACHES|DATABASES|INSTALLED_APPS|INTERNAL_IPS|LANGUAGES|MAILERS|MIDDLEWARE|STORAGES|TASKS|TEMPLATES|PREPEND_WWW|DEBUG|LOGGING|(?:ABSOLUTE_URL|AUTH|AUTHENTICATION|CACHE_MIDDLEWARE|CSRF|DATA_UPLOAD|DATABASE|DATE|DATETIME|DEBUG|DECIMAL|DEFAULT|DISALLOWED|EMAIL|FILE_UPLOAD|FIRST_DAY|FIXTURE|FORCE|FORM|FORMAT|IGNORABLE|LANGUAGES?|LOCALE|LOG(?:IN|OUT|GING)|MEDIA|MESSAGE|MIGRATION|MONTH|NUMBER|PASSWORD|SECRET_KEY|SECURE|SERVER|SESSION|SHORT_DATE(?:TIME)?|SIGNING|SILENCED|STATIC(?:FILES)?|TEST|THOUSAND|TIME|USE|WSGI|X_FRAME|YEAR)_\w+)$/;

/** The variables of the settings modules by name, and the names of all other variables, which those may import. */
const settingsOf = perProject((project) => {
  const classes = classesOf(project);
  const declared = new Map<string, SymbolId[]>();
  const elsewhere = new Set<string>();
  for (const { path, variableById } of classes.files) {
    const own = classes.ownMembers(project.findings.file(path));
    const isSettings = isSettingsModule(path) && !/(?:^|\/)(?:app_settings|tests?\/test_\w+)\.py$/.test(path);
    for (const id of variableById.keys()) {
      const name = nameOfId(id);
      if (!/^[A-Z][A-Z\d_]*$/.test(name)) continue;
      if (isSettings && own.get(name) === id) append(declared, name, id);
      else elsewhere.add(name);
    }
  }
  return { declared, elsewhere };
});

/** Records the use of a setting. One that `isRequired` fails if nothing declares it. */
export function useSetting(project: Project, word: Word, isRequired: boolean): boolean {
  const { declared, elsewhere } = settingsOf(project);
  const ids = declared.get(word.text) ?? [];
  for (const id of ids) useWord(project, word, id);
  if (ids.length === 0 && isRequired && !HAS_DEFAULT.test(word.text) && !elsewhere.has(word.text))
    missWord(project, word);
  return true;
}

/** Every request runs the middleware, and every login the backends. `named` has the settings that name code. */
function useOnBehalf(project: Project, named: ReadonlySet<string>): void {
  const { program, findings } = project;
  const routes = [...findings.byPath.values()]
    .flatMap(({ symbols }) => symbols)
    .filter(({ kind, id }) => kind === "ROUTE" && id.includes(".py#"));
  const { declared } = settingsOf(project);
  // A test's request passes the middleware even if no route takes it.
  const passing = [
    ...routes.map(({ id, at }) => ({ from: id, site: at })),
    ...program.calls(members(CLIENT, HTTP_METHODS)).map(({ place }) => place),
  ];
  for (const id of named.has("MIDDLEWARE") ? (declared.get("MIDDLEWARE") ?? []) : [])
    for (const place of passing)
      if (project.serviceOf(pathOfId(place.from)) === project.serviceOf(pathOfId(id))) useUnnamed(project, place, id);
  const logins = ["contrib.auth.authenticate", ...members(CLIENT, ["login", "force_login"])];
  for (const id of named.has("AUTHENTICATION_BACKENDS") ? (declared.get("AUTHENTICATION_BACKENDS") ?? []) : [])
    for (const { place } of program.calls(logins)) useUnnamed(project, place, id);
}

/** Adds the settings that calls name, and the dotted paths of every file. */
export async function deriveSettings(project: Project): Promise<void> {
  const { program, findings } = project;
  const { code } = program;
  const classes = classesOf(project);
  // Django and other packages read settings, so none is unused.
  for (const id of [...settingsOf(project).declared.values()].flat()) findings.entry(id);
  const overrides = members(["test", "test.utils"], ["override_settings", "modify_settings"]);
  const onCases = code
    .sitesNamed("settings")
    .filter(({ fact: { callee } }) => callee.kind === "member" && callee.of.kind === "self");
  for (const site of [
    ...[...program.calls(overrides), ...program.annotations(overrides)].map((call) => call.site),
    ...onCases,
  ])
    for (const [word] of keywordsOf(code, site)) useSetting(project, word, false);
  for (const site of ["getattr", "hasattr", "setattr"].flatMap((name) => code.sitesNamed(name))) {
    const [of] = site.fact.args;
    if (of?.kind !== "outside" || !classes.outsideNames(of, site.file).includes(SETTINGS)) continue;
    for (const word of wordsIn(code, argumentOf(site, 1))) useSetting(project, word, false);
  }

  const named = new Set<string>();
  for (const file of classes.files.filter(({ path }) => !isMigration(path))) {
    for (const [word, id] of await useDottedPathsIn(project, file)) {
      if (!isSettingsModule(file.path) || !code.variable(word.from)) continue;
      named.add(nameOfId(word.from));
      useLoadedClass(project, word, id);
    }
  }
  useOnBehalf(project, named);
}
