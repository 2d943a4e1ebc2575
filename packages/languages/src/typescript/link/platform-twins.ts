import { pathOfId } from "@codereach/model";
import type { Unit } from "../project/workspace.js";
import type { Target, Targets } from "./targets.js";

/** Returns a function that adds to some targets their namesakes in the files that other platforms load instead. */
export function withTwinsFor(unit: Unit, { program }: Targets): (found: readonly Target[]) => readonly Target[] {
  const { workspace, sourceOf } = program;
  const variants = new Map(
    [...workspace.linksOf(unit).values()].flatMap((link) =>
      link.kind === "file" && link.variants?.length ? [[link.path, link.variants] as const] : [],
    ),
  );
  const twinsOf = ({ resolution, to, declaration }: Target): Target[] =>
    (resolution === "resolved" && declaration ? (variants.get(pathOfId(to)) ?? []) : [])
      .flatMap((path) => sourceOf(workspace.unitAt(unit.repo, path)).outline.declarations)
      .filter(({ qualifiedName }) => qualifiedName === declaration?.qualifiedName)
      .map((twin) => ({ resolution, to: twin.id, declaration: twin }));
  return (found) => (variants.size === 0 ? found : [...found, ...found.flatMap(twinsOf)]);
}
