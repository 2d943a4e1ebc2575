import type { Profile } from "@codereach/model";
import { syntax } from "./syntax.js";

export const profile: Profile = {
  id: "go",
  name: "Go",
  extensions: [".go"],
  syntax,
};
