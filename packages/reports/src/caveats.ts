import type { Caveat } from "@codereach/model";
import type { ShownState } from "./shown.js";
import { PLAIN, type Style } from "./style.js";

export const renderCaveats = (caveats: readonly Caveat[], style: Style = PLAIN): string =>
  caveats.map(({ message }) => `${style.warning("Note:")} ${message}`).join("\n");

/** "app at 1a2b3c4 with uncommitted edits". */
export function renderStates(states: readonly ShownState[]): string {
  const shown = states.slice(0, 3).map(({ repo, commit, dirty }) => {
    return commit ? `${repo} at ${commit.slice(0, 7)}${dirty ? " with uncommitted edits" : ""}` : repo;
  });
  return shown.join(", ") + (states.length > shown.length ? ` and ${states.length - shown.length} more` : "");
}
