import { counted, groupBy } from "@codereach/model";
import type {
  CyclesFragment,
  DependenciesFragment,
  DependencyFragment,
  RepositoryDependenciesFragment,
  TreeFragment,
} from "@codereach/operations";
import { oneLine, renderSite, renderTotal, withCaveats } from "./lines.js";
import type { Shown, ShownPage } from "./shown.js";
import { PLAIN, type Style } from "./style.js";
import { renderArea } from "./uses.js";

export type ShownTree = Shown<TreeFragment>;

export function renderTree(answer: ShownTree, style: Style = PLAIN): string {
  const lines = answer.entries.nodes.map(({ name, isFolder, depth, files, summary, names }) => {
    const label = isFolder
      ? `${style.name(`${name}/`)} ${style.faint(`(${counted(files, "file")})`)}`
      : style.path(name);
    const about = [names.join(", "), summary && style.faint(oneLine(summary, 100))].filter(Boolean).join(" — ");
    return `${"  ".repeat(depth)}${label}${about && `  ${about}`}`;
  });
  return withCaveats([renderArea(answer, style), ...(lines.length > 0 ? lines : ["  No files."])], answer, style);
}

export type ShownDependencies = Omit<Shown<DependenciesFragment>, "dependencies"> & {
  dependencies: ShownPage<DependencyFragment>;
};

export function renderDependencies(answer: ShownDependencies, style: Style = PLAIN): string {
  const { root, dependencies } = answer;
  const shortens = root.includes("/") && dependencies.nodes.some(({ from }) => from.startsWith(`${root}/`));
  const short = (group: string): string =>
    shortens && group.startsWith(`${root}/`) ? `…${group.slice(root.length)}` : group;
  const lines = [...groupBy(dependencies.nodes, ({ from }) => from)].map(([from, edges]) => {
    const ends = edges.map(
      ({ to, outside, imports }) => `${outside ? to : style.path(short(to))} ${style.faint(`(${imports})`)}`,
    );
    return `${style.name(short(from))} → ${ends.join(", ")}`;
  });
  const total = renderTotal(dependencies, "dependency", "dependencies");
  const legend = `${lines.length > 0 ? ", each with its number of imports" : ""}${shortens ? `; … is ${root}` : ""}`;
  return withCaveats([`${renderArea(answer, style)}: ${total}${legend}`, ...lines], answer, style);
}

export type ShownCycles = Shown<CyclesFragment>;

export function renderCycles(answer: ShownCycles, style: Style = PLAIN): string {
  const lines = answer.cycles.nodes.flatMap(({ fileCount, paths, steps }) => {
    const others = paths.filter((path) => !steps.some(({ site }) => site.path === path));
    const rest = fileCount - steps.length;
    const named = others.slice(0, 8);
    return [
      "",
      style.heading(`${counted(fileCount, "file")} import each other${rest > 0 ? "; one round:" : ":"}`),
      ...steps.map(({ site }) => `  ${renderSite(site, answer.repo, style)}`),
      ...(rest > 0
        ? [`  Also: ${named.join(", ")}${rest > named.length ? ` and ${rest - named.length} more` : ""}`]
        : []),
    ];
  });
  return withCaveats(
    [`${renderArea(answer, style)}: ${renderTotal(answer.cycles, "import cycle")}`, ...lines],
    answer,
    style,
  );
}

export type ShownRepositoryDependencies = Shown<RepositoryDependenciesFragment>;

export function renderRepositoryDependencies(answer: ShownRepositoryDependencies, style: Style = PLAIN): string {
  const lines = answer.dependencies.nodes.map(({ from, to, package: name, range, excluded }) => {
    const need = `${name} ${range ?? ""}`.trimEnd();
    return `${style.name(from)} → ${style.name(to)}  ${need}${excluded ? style.warning("  [another version is indexed]") : ""}`;
  });
  const head = `${renderTotal(answer.dependencies, "dependency", "dependencies")} between repositories`;
  return withCaveats([head, ...lines], answer, style);
}
