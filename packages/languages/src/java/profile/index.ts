import type { Profile } from "@codereach/model";
import { syntax } from "./syntax.js";

export const profile: Profile = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  syntax,
};
