import type { Profile } from "@codereach/model";

export const profile: Profile = {
  id: "python",
  name: "Python",
  extensions: [".py", ".pyi"],
};
