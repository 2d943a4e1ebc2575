import type { Tests } from "@codereach/model";
import { gradle } from "./runners/gradle.js";
import { maven } from "./runners/maven.js";

const NAMING_ANNOTATION =
  /@(?:\w+\.)*(?:MethodSource|FieldSource|EnabledIf|DisabledIf)\b(?:\s*\(((?:"[^"]*"|[^")])*)\))?/g;

/** An annotation that names no member means the one that has the test's name. */
const namedMembers = (head: string, test: string): string[] =>
  [...head.matchAll(NAMING_ANNOTATION)].flatMap(([, written = ""]) => {
    const names = [...written.matchAll(/"([^"(]+)[^"]*"/g)].map(([, name = ""]) => name.replace(/^.*[.$](?=.*#)/, ""));
    return names.length > 0 ? names : [test];
  });

export const tests: Tests = { runners: [maven, gradle], hooks: /^(setUp|tearDown)/, titleSeparator: ".", namedMembers };
