import type { Profile } from "@codereach/model";

export const profile: Profile = {
  id: "java",
  name: "Java",
  extensions: [".java"],
};
