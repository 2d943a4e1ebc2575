import { fromProfiles, languageNameOf } from "@codereach/languages";
import {
  byKeys,
  counted,
  definitionIn,
  fileId,
  folderOf,
  groupBy,
  leadOf,
  listSome,
  packageAt,
  pathBelow,
  unique,
  whyUnlinked,
} from "@codereach/model";
import type { EndpointRows } from "../graph/keys/endpoint-list.js";
import { labelOfKey, serviceOf } from "../graph/keys/endpoints.js";
import { serviceGraphOf } from "../graph/keys/service-graph.js";
import { type Dependency, dependenciesOf, folderGroup } from "../graph/structure/dependencies.js";
import { summaryOfFolder } from "../graph/structure/tree.js";
import { type Area, isAtOrBelow } from "../graph/targets/paths.js";
import type { Scope } from "../graph/targets/scope.js";
import { Rows } from "../review/rows.js";
import { testCommands } from "../review/tests/commands.js";
import { testsUnder } from "../review/tests/selection.js";
import { layersOf } from "./layers.js";
import { ownFiles } from "./own-files.js";

export interface OverviewItem {
  name: string;
  detail: string;
  /** A file, or a folder with its closing slash. */
  path: string;
  line: number | null;
}

/** What several topics draw on. */
export interface Survey {
  scope: Scope;
  area: Area;
  /** Between production files, and from them to outside packages. */
  imports: Dependency[];
  /** What ties production files to each other: their imports or, with `uses`, their uses. */
  links: Dependency[];
  uses: boolean;
  endpoints: EndpointRows[];
}

const item = (name: string, detail: string, path: string, line: number | null = null): OverviewItem => ({
  name,
  detail,
  path,
  line,
});

/** A banner that is drawn with signs is no summary. */
const inWords = (summary = ""): string => (/\p{L}/u.test(summary) ? summary : "");

/** The best of each group, then the second of each, so that a large part of a repository cannot fill a short list. */
const inTurns = <Item>(items: readonly Item[], groupOf: (item: Item) => string): Item[] =>
  [...groupBy(items, groupOf).values()]
    .flatMap((group) => group.map((it, turn) => ({ it, turn })))
    .sort(byKeys(({ turn }) => turn))
    .map(({ it }) => it);

/** A language with a smaller share of the production files takes no turn of its own. */
const LEAST_SHARE = 0.1;

/** The language of each production file, with the minor ones counted as the largest. */
function mainLanguages(area: Area): (path: string) => string {
  const files = ownFiles(area);
  const groups = [...groupBy(files, (file) => file.language ?? "")].sort(byKeys(([, own]) => -own.length));
  const main = groups.filter(([, own]) => own.length >= files.length * LEAST_SHARE);
  const known = new Map(main.flatMap(([language, own]) => own.map(({ path }) => [path, language] as const)));
  return (path) => known.get(path) ?? groups[0]?.[0] ?? "";
}

/** The deepest folder that holds all of these paths. */
function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? "");
  while (!paths.every((path) => isAtOrBelow(folder, path))) folder = folderOf(folder);
  return `${folder || "."}/`;
}

const MAX_BANNER = 800;

/** What stands above a title is a banner or a notice. Further down, a heading is the title only if it is the project's name. */
function fromTitle(readme: string, names: readonly string[]): string {
  const heading = /^# (.*)/m.exec(readme);
  const isName = names.some((name) => name.toLowerCase() === heading?.[1]?.trim().toLowerCase());
  return heading && (isName || heading.index < MAX_BANNER) ? readme.slice(heading.index) : readme;
}

export async function about({ scope: { graph }, area }: Survey): Promise<OverviewItem[]> {
  const [readme] = area.files
    .filter(({ path }) => /^(?:\.github\/|docs\/)?readme(?:\.\w+)?$/i.test(path))
    .sort(byKeys(({ path }) => path.split("/").length));
  const text = readme && (await graph.texts([readme])).get(fileId(area.repo, readme.path))?.text;
  const provided = graph.pin(area.repo).snapshot.provides.filter(({ aside }) => !aside);
  const byRoot = groupBy(ownFiles(area), ({ path }) => packageAt(provided, path)?.root);
  const sizeOf = (root: string): number => byRoot.get(root)?.length ?? 0;
  const packages = provided.toSorted(byKeys(({ root }) => -sizeOf(root)));
  const names = [area.repo, ...packages.map(({ name }) => name)];
  const titled = text && fromTitle(text, names);
  // Later sections tell how to install or use it.
  const body = titled?.split(/^(?=## )/m, 2).join("");
  return [
    ...(readme && text && body ? [item(area.repo, definitionIn(text, names) ?? leadOf(body), readme.path)] : []),
    ...packages.map(({ name, version, ecosystem, root }) =>
      item(name, `${ecosystem} package ${version ?? ""}`.trim(), `${root || "."}/`),
    ),
  ];
}

export function languages({ scope, area }: Survey): OverviewItem[] {
  const byName = groupBy(
    area.files.filter(({ role }) => role !== "GENERATED"),
    (file) => languageNameOf(file) ?? "",
  );
  return (scope.graph.pin(area.repo).snapshot.totals.languages ?? []).map((language) => {
    const { name, files, lines } = language;
    const size = `${counted(lines, "line")} in ${counted(files, "file")}`;
    return item(
      name,
      whyUnlinked(language) ? `${size}, not linked` : size,
      commonFolder((byName.get(name) ?? []).map(({ path }) => path)),
    );
  });
}

const usersByTarget = (imports: readonly Dependency[]) =>
  [...groupBy(imports, ({ to }) => to)].sort(
    byKeys(
      ([, users]) => -users.length,
      ([to]) => to,
    ),
  );

export function libraries({ scope, area, imports }: Survey): OverviewItem[] {
  const { needs } = scope.graph.pin(area.repo).snapshot;
  const languageOf = mainLanguages(area);
  const ranked = usersByTarget(imports.filter(({ outside }) => outside));
  return inTurns(ranked, ([, [user]]) => languageOf(user?.from ?? "")).flatMap(([name, users]) => {
    const named = needs.filter((it) => it.name === name);
    const needed = named.find((it) => users.some(({ from }) => isAtOrBelow(folderOf(it.manifest), from))) ?? named[0];
    const detail = [needed?.range, `imported by ${counted(users.length, "file")}`].filter(Boolean).join(", ");
    return users
      .slice(0, 1)
      .map(({ site }) => (needed ? item(name, detail, needed.manifest) : item(name, detail, site.path, site.line)));
  });
}

export async function services({ scope, endpoints }: Survey): Promise<OverviewItem[]> {
  const byService = groupBy(
    endpoints.map(([row]) => row),
    (row) => serviceOf(row).name,
  );
  // A sole service is the repository itself.
  if (byService.size < 2) return [];
  const { links } = await serviceGraphOf(scope);
  const calledBy = (name: string): string[] =>
    unique(links.flatMap(({ from, to, certainty }) => (from.name === name && certainty !== "POSSIBLE" ? to.name : [])));
  return [...byService].sort(byKeys(([name]) => -calledBy(name).length)).map(([name, own]) => {
    const serves = `${counted(own.length, "endpoint")}: ${unique(own.map(({ kind }) => kind.toUpperCase())).join(", ")}`;
    const calls = calledBy(name).length > 0 ? `; calls ${listSome(calledBy(name))}` : "";
    return item(name, serves + calls, commonFolder(own.map(({ path }) => path)));
  });
}

/** One line for each file that registers endpoints, the one with the most first. */
export function endpointFiles({ endpoints }: Survey): OverviewItem[] {
  return [
    ...groupBy(
      endpoints.map(([row]) => row),
      ({ path }) => path,
    ),
  ]
    .sort(
      byKeys(
        ([, rows]) => -rows.length,
        ([path]) => path,
      ),
    )
    .map(([path, rows]) =>
      item(
        counted(rows.length, "endpoint"),
        listSome(unique(rows.map(labelOfKey))),
        path,
        Math.min(...rows.map(({ site }) => site.line)),
      ),
    );
}

const MAX_MAINS = 500;
const mainNames = fromProfiles((profiles) => ["main", ...profiles.flatMap((it) => it.dispatch?.mainNames ?? [])]);

export async function entryPoints({ scope: { graph }, area, links }: Survey): Promise<OverviewItem[]> {
  const production = new Set(ownFiles(area).map(({ path }) => path));
  const own = graph.within([area.repo]).reader;
  const [mains, files] = await Promise.all([
    own.symbolsNamed(mainNames(), MAX_MAINS),
    own.symbols([...production].map((path) => fileId(area.repo, path))),
  ]);
  const started = [...mains, ...files].filter(
    ({ modifiers, path }) => modifiers.includes("entry") && production.has(path),
  );
  // A bundler or a server starts such a file, which nothing in the source shows.
  const isMain = (path: string): boolean =>
    /(?:^|\/)main\.\w+$/.test(path) && links.some(({ from }) => from === path) && !links.some(({ to }) => to === path);
  const found = [
    ...started.map(({ kind, qualifiedName, path, nameLine }) =>
      kind === "FILE" ? item("script", "", path) : item(qualifiedName, "", path, nameLine),
    ),
    ...graph
      .pin(area.repo)
      .snapshot.provides.flatMap(({ name, entries }) =>
        entries.filter((path) => production.has(path)).map((path) => item(name, "named by its manifest", path)),
      ),
    ...[...production].filter(isMain).map((path) => item("main file", "which nothing imports", path)),
  ];
  const firsts = [...groupBy(found, ({ path }) => path).values()].flatMap((same) => same.slice(0, 1));
  return firsts.sort(
    byKeys(
      ({ name }) => Number(name === "script"),
      ({ path }) => path.split("/").length,
      ({ path }) => path,
    ),
  );
}

/** The largest folders first, so that a short list holds the main ones. */
export async function modules({ scope, area, uses }: Survey): Promise<OverviewItem[]> {
  const { root, dependencies } = await dependenciesOf(scope, null, { uses });
  const groups = groupBy(ownFiles(area), ({ path }) => folderGroup(root, 1, path));
  const layers = layersOf([...groups.keys()], dependencies);
  const sized = [...groups].map(([folder, files]) => ({
    folder,
    files,
    lines: files.reduce((sum, file) => sum + file.lines, 0),
  }));
  return sized
    .sort(
      byKeys(
        ({ lines }) => -lines,
        ({ folder }) => folder,
      ),
    )
    .map(({ folder, files, lines }) => {
      const targets = dependencies.filter(({ from, outside }) => from === folder && !outside).map(({ to }) => to);
      const above = targets.filter((to) => (layers.get(to) ?? 0) > (layers.get(folder) ?? 0));
      const below = targets.filter((to) => !above.includes(to));
      const listed = (folders: string[]): string => listSome(folders.map((to) => pathBelow(root, to) || to));
      const facts = [
        counted(lines, "line"),
        below.length > 0 && `${uses ? "uses" : "imports"} ${listed(below)}`,
        above.length > 0 && `also reaches up to ${listed(above)}`,
        inWords(summaryOfFolder(folder.slice(0, -1), files)),
      ];
      return item(`layer ${layers.get(folder)}`, facts.filter(Boolean).join("; "), folder);
    });
}

export function mostImported({ area, links, uses }: Survey): OverviewItem[] {
  const files = new Map(ownFiles(area).map((file) => [file.path, file]));
  const ranked = usersByTarget(links.filter(({ to, outside }) => !outside && files.get(to)?.counts.symbols));
  const languageOf = mainLanguages(area);
  return inTurns(ranked, ([path]) => languageOf(path)).map(([path, users]) =>
    item(`${uses ? "used" : "imported"} by ${counted(users.length, "file")}`, inWords(files.get(path)?.summary), path),
  );
}

export async function testSuites({ scope, area }: Survey): Promise<OverviewItem[]> {
  const rows = new Rows(scope.graph);
  const { suiteCommands } = await testCommands(rows, await testsUnder(rows, area.repo, "", ""));
  return suiteCommands.map(({ command, directory }) => item(command, "", `${directory || "."}/`));
}
