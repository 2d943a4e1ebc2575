import type { Profile } from "@codereach/model";

export const profile: Profile = {
  id: "go",
  name: "Go",
  extensions: [".go"],
};
