import { type ReachGroup, reachByModule, reachByOwner } from "@codereach/analysis/review/reach";
import {
  type Breakage,
  isProven,
  type Review,
  type Risk,
  subjectOf,
  type TestPlan,
} from "@codereach/analysis/review/result";
import { type Caveat, counted, groupBy, grouped } from "@codereach/model";
import { renderCaveats } from "../caveats.js";
import { PLAIN, type Style } from "../style.js";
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
  totalsOf,
  VERDICTS,
} from "./wording.js";

export interface TextOptions {
  style?: Style;
  /** How many items each list shows. */
  limit?: number;
}

export const DEFAULT_LIST_LIMIT = 20;
const SHOWN_IN_GROUP = 3;
const TONES: Record<Risk, keyof Style> = {
  NONE: "good",
  LOW: "good",
  MEDIUM: "warning",
  HIGH: "bad",
  UNKNOWN: "warning",
};

/** Writes lists under counted headings; an empty list leaves no trace. */
export function sectionWriter({ style = PLAIN, limit = DEFAULT_LIST_LIMIT }: TextOptions) {
  const list = <T>(items: readonly T[], render: (item: T) => string, most = limit, indent = "  "): string[] =>
    firstOf(items, most, render, style.faint).map((item) => item.replace(/^/gm, indent));
  const section = (title: string, count: number, lines: string[]): string =>
    count === 0 ? "" : [style.heading(`${title} (${grouped(count)})`), ...lines].join("\n");
  const listed = <T>(title: string, items: readonly T[], render: (item: T) => string): string =>
    section(title, items.length, list(items, render));
  return { style, limit, list, section, listed };
}

export function testsText(
  home: string,
  { tests, commands }: Pick<TestPlan, "tests" | "commands">,
  options: TextOptions,
): string[] {
  const { style, listed, section } = sectionWriter(options);
  return [
    listed("Tests", tests, (test) => {
      const place = style.path(clip(placeOf(home, test, test.symbol.startLine)));
      return [place, test.fullName && style.name(clip(test.fullName, 120)), style.faint(clip(test.reason))]
        .filter(Boolean)
        .join("  ");
    }),
    section(
      "Commands",
      commands.length,
      commands.map(
        ({ repo, command }) =>
          `  ${command.replace(/\p{Cc}/gu, "?")}${repo === home ? "" : style.faint(`  # in ${repo}`)}`,
      ),
    ),
  ];
}

export const caveatsText = (caveats: readonly Caveat[], style: Style): string =>
  renderCaveats(
    caveats.map(({ code, message }) => ({ code, message: clip(message, 600) })),
    style,
  );

/** A review for a terminal or a model: the verdict first, then what to fix, what changed, what it reaches, what to run. */
export function reviewText(review: Review, options: TextOptions = {}): string {
  const { style, limit, list, section, listed } = sectionWriter(options);
  const { repo, broken, reach } = review;
  const place = (...at: [Parameters<typeof placeOf>[1], number?]): string => style.path(clip(placeOf(repo, ...at)));

  const breakages = (title: string, all: Breakage[]): string => {
    const byReason = [...groupBy(all.slice(0, Math.max(limit, 1) * 5), (breakage) => breakage.reason)];
    const lines = byReason.flatMap(([reason, group]) => [
      `  ${(group.every(isProven) ? style.bad : style.warning)(clip(reason, 300))}`,
      ...group.map(({ site, owners }) => {
        const owned = owners.length > 0 ? `  ${style.faint(clip(owners.join(" ")))}` : "";
        return `    ${place(site, site.line)}  ${clip(site.text, 140)}${owned}`;
      }),
    ]);
    const more = all.length - Math.max(limit, 1) * 5;
    return section(title, all.length, more > 0 ? [...lines, style.faint(`  … and ${more} more`)] : lines);
  };
  const module = (group: ReachGroup): string => {
    const name = place({ repo: group.repo ?? repo, path: group.name === "." ? "./" : `${group.name}/` });
    const own = group.dependents.filter((it) => !it.isTest);
    const inTests = group.dependents.length - own.length;
    const counts = [
      own.length > 0 && counted(own.length, "dependent"),
      inTests > 0 && `${grouped(inTests)} ${own.length > 0 ? "more " : ""}in tests`,
    ].filter(Boolean);
    const most = limit > DEFAULT_LIST_LIMIT ? limit : Math.min(limit, SHOWN_IN_GROUP * (modules.length > 2 ? 1 : 3));
    const shown = list(
      own,
      (it) =>
        `${place(it.site, it.site.line)}  ${clip(pathOfReached(it))}${it.certainty === "RESOLVED" ? "" : style.faint(` (${it.certainty.toLowerCase()})`)}`,
      most,
    );
    return [`${name}  ${counts.join(", ")}`, ...shown].join("\n");
  };
  const modules = reachByModule(reach);
  const owners = reachByOwner(reach).filter(({ name }) => name !== "");
  const changes = ownChanges(review);
  const width = Math.max(0, ...changes.slice(0, limit).map(({ kinds }) => kindsOf(kinds).length));

  return [
    [
      `${style[TONES[review.risk]](style.heading(VERDICTS[review.risk]))}  ${style.faint(rangeOf(review))}`,
      ...reasonsOf(review).map((reason) => `  ${clip(reason, 400)}`),
      ...(changes.length > 0 ? [`  ${style.faint(totalsOf(review))}`] : []),
    ].join("\n"),
    breakages("Broken", broken.filter(isProven)),
    breakages(
      "Possibly broken",
      broken.filter((breakage) => !isProven(breakage)),
    ),
    listed("API", review.apiChanges, (it) => {
      const name = style.name(clip(nameOfApiChange(it)));
      const where = `${clip(ownerOfApiChange(it))}  ${place({ repo, path: it.path }, it.line)}`;
      return `${it.change.toLowerCase().padEnd("removed".length)}  ${name}  ${where}`;
    }),
    listed("Changes", changes, (change) => {
      const subject = subjectOf(change);
      const line = `${kindsOf(change.kinds).padEnd(width)}  ${style.name(clip(nameOfChange(change)))}  ${place(subject, subject.startLine)}`;
      return change.isPublic ? `${line}  ${style.warning("public")}` : line;
    }),
    section("Reach", reach.length, list(modules, module)),
    listed("Owners", owners, ({ name, dependents }) => `${clip(name)}  ${counted(dependents.length, "dependent")}`),
    ...testsText(repo, review, options),
    listed(
      "Reached by no test",
      review.untested,
      (it) => `${place(it, it.startLine)}  ${style.name(clip(labelOf(it)))}`,
    ),
    listed(
      "Not analysed",
      review.notAnalysed,
      ({ path, reason }) => `${place({ repo, path })}  ${style.faint(clip(reason))}`,
    ),
    caveatsText(
      review.caveats.filter(({ code }) => code !== "NOT_ANALYSED"),
      style,
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}
