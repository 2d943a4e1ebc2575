import type { Profile } from "@codereach/model";
import { syntax } from "./syntax.js";

export const profile: Profile = {
  id: "python",
  name: "Python",
  extensions: [".py", ".pyi"],
  syntax,
};
