import type { Plan, PlannedSite } from "@codereach/analysis/plan/result";
import { counted, numbered, unique } from "@codereach/model";
import { caveatsText, sectionWriter, type TextOptions, testsText } from "../review/text.js";
import { clip, labelOf, placeOf } from "../review/wording.js";

function titleOf({ action, target, to }: Plan): string {
  const [name, ending] = [labelOf(target), to === undefined ? "" : ` to ${to}`];
  if (action === "RENAME") return `Rename ${name}${ending}`;
  return action === "DELETE" ? `Delete ${name}` : `Change the ${action.toLowerCase()} of ${name}${ending}`;
}

/** A plan for a terminal or a model. The patch of a rename is not in it: its sites are. */
export function planText(plan: Plan, options: TextOptions = {}): string {
  const { style, limit, listed } = sectionWriter(options);
  const { repo } = plan.target;
  const site = ({ site: at, note }: PlannedSite): string =>
    `${style.path(clip(placeOf(repo, at, at.line)))}  ${clip(at.text, 140)}  ${style.faint(clip(note))}`;
  const files = unique(plan.sites.map(({ site: at }) => `${at.repo}:${at.path}`));
  const size = `${counted(plan.sites.length, plan.action === "RENAME" ? "edit" : "site")} in ${counted(files.length, "file")}`;
  const source = plan.source
    .slice(0, Math.max(limit, 1))
    .map(
      (slice) =>
        `${style.heading("Edit")} ${style.path(clip(placeOf(repo, slice, slice.startLine)))}\n${numbered(slice)}`,
    );
  const unshown = plan.declarations.slice(plan.action === "RENAME" ? plan.declarations.length : source.length);
  return [
    `${style.heading(clip(titleOf(plan), 400))}\n  ${size} · ${counted(plan.tests.length, "test")}. ${style.faint("Nothing has been changed.")}`,
    listed("Clashes", plan.clashes, site),
    ...source,
    listed("Also edit", unshown, (it) => `${style.path(clip(placeOf(repo, it, it.startLine)))}  ${clip(labelOf(it))}`),
    listed(plan.action === "RENAME" ? "Edits" : "Sites", plan.sites, site),
    listed("Possible uses", plan.possibleUses, site),
    listed("Mentions", plan.mentions, site),
    ...testsText(repo, plan, options),
    caveatsText(plan.caveats, style),
  ]
    .filter(Boolean)
    .join("\n\n");
}
