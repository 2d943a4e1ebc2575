import { counted, grouped } from "@codereach/model";
import type { HotspotsFragment, OverviewFragment, OwnershipFragment } from "@codereach/operations";
import { oneLine, renderPlace, renderSymbol, withCaveats } from "./lines.js";
import type { Shown } from "./shown.js";
import { PLAIN, type Style } from "./style.js";

const MAX_LINE = 300;

export function renderOverview(answer: Shown<OverviewFragment>, style: Style = PLAIN): string {
  const { repo, sections } = answer;
  const lines = sections.flatMap(({ title, items, totalCount }) => [
    "",
    style.heading(items.length < totalCount ? `${title} (${items.length} of ${grouped(totalCount)})` : title),
    ...items.map(({ name, detail, path, line }) => {
      const text = oneLine(detail ? `${name}: ${detail}` : name, MAX_LINE);
      return `  ${renderPlace({ repo, path }, line, repo, style)}  ${text}`;
    }),
  ]);
  return withCaveats(lines.length > 0 ? lines.slice(1) : [`${repo} has no source files.`], answer, style);
}

export function renderOwnership(answer: Shown<OwnershipFragment>, style: Style = PLAIN): string {
  const { repo, path, symbol, owners, authors } = answer;
  const isShared = owners.nodes.some(({ files }) => files !== owners.nodes[0]?.files);
  const names = owners.nodes.map(({ name, files }) => (isShared ? `${name} (${counted(files, "file")})` : name));
  const unlisted = owners.totalCount - names.length;
  const lines = [
    symbol ? renderSymbol(symbol, repo, style) : style.path(path || repo),
    names.length > 0
      ? `Code owners: ${names.join(", ")}${unlisted > 0 ? ` and ${unlisted} more` : ""}`
      : "No CODEOWNERS rule names an owner.",
    ...(authors.totalCount > 0 ? ["", style.heading("Changed lately by")] : []),
    ...authors.nodes.map(
      ({ name, commits, lastChange }) =>
        `  ${oneLine(name)}  ${counted(commits, "commit")}, last on ${lastChange.slice(0, 10)}`,
    ),
  ];
  return withCaveats(lines, answer, style);
}

export function renderHotspots(answer: Shown<HotspotsFragment>, style: Style = PLAIN): string {
  const { repo, path, commitsRead, hotspots } = answer;
  const lines = hotspots.nodes.map((it) => {
    const figures = `${counted(it.commits, "commit")}, ${counted(it.dependents, "dependent")}, ${it.untested} of ${counted(it.functions, "function")} untested`;
    return `  ${style.path(it.path)}  ${figures}`;
  });
  const head = `${counted(hotspots.totalCount, "hotspot")} in ${path || repo}, from the latest ${counted(commitsRead, "commit")}`;
  return withCaveats([head, ...lines], answer, style);
}
