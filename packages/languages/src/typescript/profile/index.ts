import type { Profile } from "@codereach/model";
import { binding } from "./binding.js";
import { dispatch } from "./dispatch.js";
import { ecosystem } from "./ecosystem.js";
import { edits } from "./edits.js";
import { files } from "./files.js";
import { modules } from "./modules.js";
import { output } from "./output.js";
import { review } from "./review.js";
import { syntax } from "./syntax.js";
import { tests } from "./tests.js";

export const profile: Profile = {
  id: "typescript",
  name: "TypeScript/JavaScript",
  extensions: [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".vue", ".svelte", ".astro"],
  syntax,
  files,
  output,
  modules,
  dispatch,
  ecosystem,
  tests,
  binding,
  review,
  edits,
};
