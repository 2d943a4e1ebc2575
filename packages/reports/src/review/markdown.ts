import { reachByModule, reachByOwner } from "@codereach/analysis/review/reach";
import { type Breakage, isProven, type Review, type Risk, subjectOf } from "@codereach/analysis/review/result";
import { counted, type FileRef, grouped } from "@codereach/model";
import { code, codeBlock, plain } from "./markdown-text.js";
import { reachMermaid } from "./mermaid.js";
import { permalinks, type WebUrls } from "./permalinks.js";
import {
  firstOf,
  kindsOf,
  labelOf,
  nameOfApiChange,
  nameOfChange,
  ownChanges,
  ownerOfApiChange,
  pathOfReached,
  placeOf,
  rangeOf,
  reasonsOf,
  sideOfApiChange,
  totalsOf,
  VERDICTS,
} from "./wording.js";

/** GitHub takes 65,536 characters; the rest is room for the mark by which a comment is found again. */
export const MAX_MARKDOWN = 65_000;

const LIMITS = [100, 50, 25, 10, 5, 2, 1, 0];
const SIGNS: Record<Risk, string> = { NONE: "🟢", LOW: "🟢", MEDIUM: "🟡", HIGH: "🔴", UNKNOWN: "⚪" };

/** A review as a pull request comment. Its lists are cut until it fits. `publicUrl` is where the explorer is. */
export function reviewMarkdown(review: Review, urls?: WebUrls, publicUrl?: string | null): string {
  let text = "";
  for (const limit of LIMITS) {
    text = withLimit(review, urls, publicUrl ? explorerLink(review, publicUrl) : "", limit);
    if (Buffer.byteLength(text) <= MAX_MARKDOWN) break;
  }
  return text;
}

/** Uncommitted edits have no address. */
function explorerLink({ repo, base, head }: Review, publicUrl: string): string {
  if (base.dirty || head.dirty || !base.commit || !head.commit) return "";
  const query = new URLSearchParams({ repo, base: base.commit, head: head.commit });
  return ` · [Open in the explorer](${publicUrl}/review?${query})`;
}

function withLimit(review: Review, urls: WebUrls | undefined, link: string, limit: number): string {
  const { repo, broken, reach, commands } = review;
  const linkTo = permalinks(review, urls);
  const place = (file: FileRef, line: number, side?: "base" | "head"): string => {
    const [text, url] = [code(placeOf(repo, file, line), 300), linkTo(file, line, side)];
    return url ? `[${text}](${url})` : text;
  };
  const list = <T>(items: readonly T[], render: (item: T) => string, most = limit): string =>
    firstOf(items, most, render, String)
      .map((item) => `- ${item.replaceAll("\n", "\n  ")}`)
      .join("\n");
  const folded = (title: string, count: number, body: string, open = false): string =>
    count === 0
      ? ""
      : `<details${open ? " open" : ""}>\n<summary><b>${title}</b> (${grouped(count)})</summary>\n\n${body}\n\n</details>`;
  const listed = <T>(title: string, items: readonly T[], render: (item: T) => string, open = false): string =>
    folded(title, items.length, list(items, render), open);

  const breakage = ({ site, reason, owners }: Breakage): string =>
    `${[place(site, site.line), plain(reason), ...owners.slice(0, 5).map((owner) => code(owner))].join(" ")}<br>${code(site.text)}`;
  const modules = list(reachByModule(reach), ({ name, repo: where, dependents }) => {
    const heading = `${code(placeOf(repo, { repo: where ?? repo, path: name }))}: ${counted(dependents.length, "dependent")}`;
    const nearest = [...dependents].sort((a, b) => Number(a.isTest) - Number(b.isTest));
    return `${heading}\n${list(nearest, (it) => `${place(it.site, it.site.line)} ${code(pathOfReached(it), 240)}`, Math.ceil(limit / 10))}`;
  });
  const owners = reachByOwner(reach).filter(({ name }) => name !== "");
  const shownCommands = commands.slice(0, Math.ceil(limit / 4));
  const script = [
    ...shownCommands.map(({ repo: where, command }) => (where === repo ? command : `${command}  # in ${where}`)),
    ...(commands.length > shownCommands.length
      ? [`# and ${counted(commands.length - shownCommands.length, "more command")}: run codereach review`]
      : []),
  ];
  const tests = list(
    review.tests,
    (test) =>
      `${place(test, test.symbol.startLine)} ${test.fullName === null ? "" : code(test.fullName)} ${plain(test.reason)}`,
    Math.ceil(limit / 2),
  );
  const graph = reachMermaid(review);
  const changes = ownChanges(review);

  return [
    `## ${SIGNS[review.risk]} ${VERDICTS[review.risk]}`,
    list(reasonsOf(review), (reason) => plain(reason), 10),
    `${changes.length > 0 ? `${totalsOf(review)} · ` : ""}${code(rangeOf(review), 300)}${link}`,
    graph && codeBlock("mermaid", graph),
    listed("Broken", broken.filter(isProven), breakage, true),
    listed(
      "Possibly broken",
      broken.filter((it) => !isProven(it)),
      breakage,
    ),
    listed(
      "API",
      review.apiChanges,
      (it) => {
        const where = place({ repo, path: it.path }, it.line, sideOfApiChange(it));
        return `${it.change.toLowerCase()} ${code(nameOfApiChange(it))} ${plain(ownerOfApiChange(it))} ${where}`;
      },
      true,
    ),
    listed("Changes", changes, (change) => {
      const subject = subjectOf(change);
      const where = place(subject, subject.startLine, change.after ? "head" : "base");
      return `${kindsOf(change.kinds)} ${code(nameOfChange(change))} ${where}${change.isPublic ? " **public**" : ""}`;
    }),
    folded("Reach", reach.length, modules),
    listed("Owners", owners, ({ name, dependents }) => `${code(name)}: ${counted(dependents.length, "dependent")}`),
    folded(
      "Tests",
      review.tests.length,
      script.length > 0 ? `${codeBlock("sh", script.join("\n"))}\n\n${tests}` : tests,
    ),
    listed("Reached by no test", review.untested, (it) => `${code(labelOf(it))} ${place(it, it.startLine)}`),
    listed("Not analysed", review.notAnalysed, ({ path, reason }) => `${code(path)} ${plain(reason)}`),
    listed(
      "Notes",
      review.caveats.filter((caveat) => caveat.code !== "NOT_ANALYSED"),
      ({ message }) => plain(message, 600),
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}
