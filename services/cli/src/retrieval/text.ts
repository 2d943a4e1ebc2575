import type { TextFragment } from "@codereach/operations";
import type { Style } from "@codereach/reports/style";
import type { Output } from "../query-command.js";

/** An answer that comes as text within a budget. One that is about no repository describes none. */
type Text = Pick<TextFragment, "text" | "caveats"> & Partial<Pick<TextFragment, "describes">>;

export const renderText = ({ text, caveats, describes }: Text, style: Style): Output => ({
  text: text.replace(/^(## .*)|^(\d+(?=\t)|\d+(?:-\d+)?(?= ))/gm, (piece, heading) =>
    heading ? style.path(piece) : style.faint(piece),
  ),
  caveats: caveats.filter(({ message }) => !text.includes(message)),
  describes,
});
