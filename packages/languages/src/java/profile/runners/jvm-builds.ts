import type { SelectedFile, TestPlace } from "@codereach/model";

/** Each test as its class's full name, with `$` before a nested one, and its method. */
export function jvmTests({ tests, lines }: SelectedFile): { type: string; method: string }[] {
  const inPackage = /^[ \t]*package\s+([\p{L}\p{N}_.`]+)\s*(?:;|$|\/[/*])/mu
    .exec(lines?.text ?? "")?.[1]
    ?.replaceAll("`", "");
  return tests.map((titles) => {
    const names = titles.map(({ name }) => name);
    return { type: (inPackage ? `${inPackage}.` : "") + names.slice(0, -1).join("$"), method: names.at(-1) ?? "" };
  });
}

/** A build runs through the wrapper script in its root, if it has one. */
export const launcherIn = (place: TestPlace, root: string, wrapper: string, program: string): string =>
  place.holding(wrapper).includes(root) ? `./${wrapper}` : program;
