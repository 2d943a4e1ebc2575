import type { Tests } from "@codereach/model";
import { gradle } from "./runners/gradle.js";
import { maven } from "./runners/maven.js";

export const tests: Tests = { runners: [maven, gradle], hooks: /^(setUp|tearDown)/, titleSeparator: "." };
