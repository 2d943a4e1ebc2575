import type { Profile } from "@codereach/model";
import { syntax } from "./syntax.js";

export const profile: Profile = {
  id: "typescript",
  name: "TypeScript",
  extensions: [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"],
  syntax,
};
