import { environmentKey, type Position, unique, variableSymbolName } from "@codereach/model";
import type { Framework, Project } from "../framework.js";
import { positionsIn } from "../html/positions.js";
import { SETTINGS_FILE } from "../spring/settings/files.js";
import { placeholdersIn, readsIn } from "./reads.js";
import { SETTERS } from "./setters.js";

interface Read {
  path: string;
  at: Position;
}

/** Returns the first read of each name. */
async function deriveReads({ findings, paths, mentioning, read }: Project): Promise<Map<string, Read>> {
  const files = unique([...mentioning, ...[...paths.keys()].filter((path) => SETTINGS_FILE.test(path))]);
  const texts = await read(files);
  const names = new Map<string, Read>();
  const isTest = (path: string): number => Number(paths.get(path) === "TEST");
  for (const path of files.sort().sort((a, b) => isTest(a) - isTest(b))) {
    const text = texts.get(path) ?? "";
    const positionOf = positionsIn(text);
    for (const { name, offset } of SETTINGS_FILE.test(path) ? placeholdersIn(text) : readsIn(text)) {
      if (!names.has(name)) names.set(name, { path, at: positionOf(offset) });
      // Whoever starts the program can set it, so a read that no file answers is not broken.
      const place = { from: findings.around(path), site: positionOf(offset) };
      findings.key(environmentKey("use", name, place, { expectsFailure: true }));
    }
  }
  return names;
}

/**
 * Each place that sets a variable is a symbol. The first declares it, and so stands for the variable as a whole. If no
 * file sets it, its first read does.
 */
async function deriveVariables(project: Project): Promise<void> {
  const { findings, paths, mentioning } = project;
  const names = await deriveReads(project);
  const declared = new Set<string>();
  const done = new Set(mentioning);
  for (const [pattern, settersIn] of names.size > 0 ? SETTERS : []) {
    const files = [...paths.keys()].filter((path) => pattern.test(path) && !done.has(path)).sort();
    const texts = await project.read(files);
    for (const path of files) {
      done.add(path);
      const text = texts.get(path) ?? "";
      if (!text.match(/\w+/g)?.some((word) => names.has(word))) continue;
      const positionOf = positionsIn(text);
      const setters = new Map(settersIn(text).map((setter) => [setter.offset, setter]));
      for (const { name, offset, end } of [...setters.values()].filter((it) => names.has(it.name))) {
        const [at, parent] = [positionOf(offset), findings.file(path)];
        const span = { start: at, end: positionOf(offset + text.slice(offset, end).trimEnd().length) };
        const from = findings.symbol({
          parent,
          kind: "VARIABLE",
          name: variableSymbolName(name),
          span,
          at,
          isInternal: true,
        });
        findings.key(environmentKey(declared.has(name) ? "serve" : "declare", name, { from, site: at }));
        declared.add(name);
      }
    }
  }
  for (const [name, { path, at }] of [...names].filter(([name]) => !declared.has(name))) {
    const from = findings.symbol({
      parent: findings.file(path),
      kind: "VARIABLE",
      name: variableSymbolName(name),
      span: { start: at, end: at },
      at,
      doc: "No indexed file sets this variable of the environment.",
      isInternal: true,
      isSynthetic: true,
    });
    findings.key(environmentKey("declare", name, { from, site: at }));
  }
}

/** The variables of the environment, with the code that reads each and the files that set it. */
export const environment: Framework = { packages: [], derive: deriveVariables };
