import type { Caveat } from "@codereach/model";
import type { ShownState } from "@codereach/reports/caveats";
import type { Style } from "@codereach/reports/style";
import { type Output, type QueryOptions, RESULT_FIELDS } from "../query-command.js";

/** An answer that comes as text within a budget. */
export interface Text {
  text: string;
  /** Absent from an answer that is about no repository. */
  describes?: ShownState[];
  caveats: Caveat[];
}

const SLICE_FIELDS = "tokens slices { repo commit path startLine endLine text }";

/** Counting tokens loads the tokenizer, which a short answer can do without. */
export const textFields = ({ json }: QueryOptions): string => `text ${json ? SLICE_FIELDS : ""} ${RESULT_FIELDS}`;

export const renderText = ({ text, caveats, describes }: Text, style: Style): Output => ({
  text: text.replace(/^(## .*)|^(\d+(?=\t)|\d+(?:-\d+)?(?= ))/gm, (piece, heading) =>
    heading ? style.path(piece) : style.faint(piece),
  ),
  caveats: caveats.filter(({ message }) => !text.includes(message)),
  describes,
});
