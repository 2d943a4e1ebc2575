import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type ReachGroup, reachByModule, reachByOwner } from "@codereach/analysis/review/reach";
import { type Breakage, isProven, type Review, subjectOf } from "@codereach/analysis/review/result";
import { builtFile, type FileRef, grouped } from "@codereach/model";
import { impactTree } from "./html-tree.js";
import { permalinks, type WebUrls } from "./permalinks.js";
import {
  clip,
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

const MAX_LISTED = 2000;
const SMALL_GRAPH = 8;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
const text = (raw: string): string => escaped(clip(raw, 600));
const faint = (raw: string): string => `<span class="faint">${text(raw)}</span>`;

const list = <T>(items: readonly T[], render: (item: T) => string): string =>
  `<ul>${firstOf(items, MAX_LISTED, render, faint)
    .map((item) => `<li>${item}</li>`)
    .join("\n")}</ul>`;

const folded = (title: string, count: number, body: string, open = false): string =>
  count === 0
    ? ""
    : `<details${open ? " open" : ""}><summary>${text(title)} ${faint(`(${grouped(count)})`)}</summary>${body}</details>`;

const listed = <T>(title: string, items: readonly T[], render: (item: T) => string, open = false): string =>
  folded(title, items.length, list(items, render), open);

const LEGEND = Object.entries({ changed: "Changed", broken: "Broken", dependent: "Dependent", test: "Test" })
  .map(([kind, name]) => `<span><i style="--stroke: var(--${kind}); --fill: var(--${kind}-fill)"></i>${name}</span>`)
  .join("");

/** A review as one page that needs no network, and whose own policy forbids it any. */
export async function reviewHtml(review: Review, urls?: WebUrls): Promise<string> {
  const { repo, broken, reach } = review;
  const linkTo = permalinks(review, urls);
  const { roots, idOf } = impactTree(review, linkTo);
  const built = (name: string): Promise<string> => readFile(builtFile(`report/${name}`), "utf8");
  const [script, style] = await Promise.all([built("report.js"), built("report-style.css")]);
  const scripts = roots.length > 0 ? [script.replace(/<(?=\/script|!--)/gi, "\\x3c")] : [];
  const allowed = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);

  const place = (file: FileRef, line: number, side?: "base" | "head"): string => {
    const [name, url] = [text(placeOf(repo, file, line)), linkTo(file, line, side)];
    return url ? `<a class="place" href="${escaped(url)}">${name}</a>` : `<span class="place">${name}</span>`;
  };
  const inGraph = (id: string, label: string): string =>
    idOf.has(id) ? `<button type="button" data-node="${idOf.get(id)}">${text(label)}</button>` : text(label);
  const breakage = ({ site, reason, owners }: Breakage): string =>
    `${place(site, site.line)} ${text(reason)} ${faint(owners.join(" "))}<pre>${text(site.text)}</pre>`;
  const groups = (all: ReachGroup[], nameOf: (group: ReachGroup) => string): string =>
    all
      .map((group) =>
        listed(
          nameOf(group),
          group.dependents,
          (it) => `${inGraph(it.symbol.id, pathOfReached(it))} ${place(it.site, it.site.line)}`,
        ),
      )
      .join("\n");
  const owners = reachByOwner(reach).filter(({ name }) => name !== "");
  const commands = review.commands.map(
    (it) => `<pre>${escaped(it.repo === repo ? it.command : `${it.command}  # in ${it.repo}`)}</pre>`,
  );
  const graph = `<section class="impact">
<div id="graph"${idOf.size <= SMALL_GRAPH ? ' class="small"' : ""} role="img" aria-label="Impact graph. The lists below hold the same."></div>
<aside id="detail" aria-live="polite"><p class="faint">Click a box to see its call site. A box with + has more behind it, and a second click folds it again.</p></aside>
<div class="legend">${LEGEND}<span>Dashed line: through an interface, or only possible</span><button type="button" id="fit">Fit to view</button></div>
</section>`;

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src ${allowed.join(" ") || "'none'"}">
<title>${VERDICTS[review.risk]} · ${text(rangeOf(review))}</title>
<style>${style}</style>
</head>
<body>
<h1 class="${review.risk}">${VERDICTS[review.risk]}</h1>
<p>${faint(`${rangeOf(review)} · ${totalsOf(review)}`)}</p>
${list(reasonsOf(review), text)}
${roots.length > 0 ? graph : ""}
${[
  listed("Broken", broken.filter(isProven), breakage, true),
  listed(
    "Possibly broken",
    broken.filter((it) => !isProven(it)),
    breakage,
    true,
  ),
  listed(
    "API",
    review.apiChanges,
    (it) => {
      const where = place({ repo, path: it.path }, it.line, sideOfApiChange(it));
      return `${faint(it.change.toLowerCase())} <code>${text(nameOfApiChange(it))}</code> ${faint(ownerOfApiChange(it))} ${where}`;
    },
    true,
  ),
  listed(
    "Changes",
    ownChanges(review),
    (change) => {
      const subject = subjectOf(change);
      const where = place(subject, subject.startLine, change.after ? "head" : "base");
      return `${faint(kindsOf(change.kinds))} ${inGraph(subject.id, nameOfChange(change))} ${where}${change.isPublic ? ' <span class="public">public</span>' : ""}`;
    },
    true,
  ),
  folded(
    "Reach",
    reach.length,
    groups(reachByModule(reach), (group) => placeOf(repo, { repo: group.repo ?? repo, path: `${group.name}/` })),
  ),
  folded(
    "Owners",
    owners.length,
    groups(owners, ({ name }) => name),
  ),
  folded(
    "Tests",
    review.tests.length,
    commands.join("") +
      list(review.tests, (it) => `${text(it.fullName ?? "")} ${place(it, it.symbol.startLine)} ${faint(it.reason)}`),
  ),
  listed("Reached by no test", review.untested, (it) => `${inGraph(it.id, labelOf(it))} ${place(it, it.startLine)}`),
  listed("Not analysed", review.notAnalysed, ({ path, reason }) => `<code>${text(path)}</code> ${faint(reason)}`),
  listed(
    "Notes",
    review.caveats.filter(({ code }) => code !== "NOT_ANALYSED"),
    ({ message }) => text(message),
    true,
  ),
].join("\n")}
<script type="application/json" id="tree">${JSON.stringify(roots).replaceAll("<", "\\u003c")}</script>
${scripts.map((script) => `<script>${script}</script>`).join("\n")}
</body>
</html>
`;
}
