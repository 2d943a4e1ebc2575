import { type Mend, mender } from "../../linker/damage/mending.js";
import { syntax } from "../profile/syntax.js";

/** After `&`, the grammar takes `raw` for the start of `&raw const`, though it is a usual name of a variable. */
const borrowOfRaw: Mend = {
  find: /&\s*raw\b(?!\s+(?:const|mut)\b)/g,
  rewrite: ({ index, 0: text }, _, write) => write(index + text.indexOf("raw"), "R"),
};

export const mend = mender(syntax, [borrowOfRaw]);
