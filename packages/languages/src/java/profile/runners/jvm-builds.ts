import { pathBelow, type RunnerHome, type SelectedFile, type TestPlace } from "@codereach/model";

/** Each test as its class's full name, with `$` before a nested one, and its method. */
export function jvmTests({ tests, lines }: SelectedFile): { type: string; method: string }[] {
  const inPackage = /^[ \t]*package\s+([\p{L}\p{N}_.]+)\s*;/mu.exec(lines?.text ?? "")?.[1];
  return tests.map((titles) => {
    const names = titles.map(({ name }) => name);
    return { type: (inPackage ? `${inPackage}.` : "") + names.slice(0, -1).join("$"), method: names.at(-1) ?? "" };
  });
}

/** A build runs from its root, through its wrapper script if it has one. `own` is the folder of the tests' module. */
export function buildHome(
  place: TestPlace,
  { root, own, wrapper, program }: { root: string; own: string; wrapper: string; program: string },
): RunnerHome {
  return {
    directory: root,
    module: own === root ? "" : (pathBelow(root, own) ?? ""),
    program: [place.holding(wrapper).includes(root) ? `./${wrapper}` : program],
  };
}
