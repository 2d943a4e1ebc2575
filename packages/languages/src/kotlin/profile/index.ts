import type { Profile } from "@codereach/model";
import { profile as java } from "../../java/profile/index.js";
import { binding } from "./binding.js";
import { edits } from "./edits.js";
import { output } from "./output.js";
import { review } from "./review.js";
import { syntax } from "./syntax.js";

/** Kotlin has Java's build tools, packages and test runners. */
export const profile: Profile = {
  id: "kotlin",
  name: "Kotlin",
  extensions: [".kt"],
  syntax,
  files: {
    ...java.files,
    docWords: ["kdoc"],
    searchTypes: { kotlin: [".kt", ".kts"] },
    test: /^(?!(?:.*\/)?src\/(?:main|\w+Main)\/).*[a-z0-9](?:Tests?|IT)\.kt$/s,
    packageFolders: /(?<=^|\/)(?:src\/(?:main|\w+Main)|com|org|net|io)\//,
  },
  output,
  dispatch: {
    hasInterfaceBodies: true,
    superReceiver: /\bsuper(?:<[\w.]+>)?(?:@\w+)?\s*\.\s*$/,
    // Destructuring, loops and delegates call these, and a companion is used through its class.
    implicitNames:
      /^(?:_|Companion|serialVersionUID|toString|component\d+|iterator|hasNext|next|[gs]etValue|provideDelegate)$/,
    runtimeMethods: /^(?:toString|equals|hashCode)$/,
  },
  ecosystem: java.ecosystem,
  tests: java.tests,
  binding,
  review,
  edits,
};
