import type { Profile } from "@codereach/model";
import { dispatch } from "./dispatch.js";
import { ecosystem } from "./ecosystem.js";
import { modules } from "./modules.js";
import { syntax } from "./syntax.js";
import { tests } from "./tests.js";

export const profile: Profile = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  syntax,
  modules,
  dispatch,
  ecosystem,
  tests,
};
