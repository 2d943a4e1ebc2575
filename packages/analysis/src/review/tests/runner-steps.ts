import { profileOf } from "@codereach/languages";
import {
  enclosingSymbol,
  fileId,
  groupBy,
  isTestCase,
  pathBelow,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { supertypeIds } from "../../graph/impact/dispatch.js";
import type { Rows } from "../rows.js";
import { filesOf, implicitLoadsOf } from "./repository-files.js";
import type { Step } from "./steps.js";

/** The steps that a test runner takes and no use in the source shows. `isUsed` says whether anything else leads on. */
export async function runnerSteps(
  rows: Rows,
  symbols: SymbolRow[],
  isUsed: (id: SymbolId) => boolean,
): Promise<Step[]> {
  const steps: Step[] = [];
  const add = (used: SymbolRow, users: SymbolId[], certainty: Step["certainty"] = "RESOLVED"): void => {
    for (const user of users) steps.push({ used: used.id, user, certainty, through: "set-up" });
  };
  for (const symbol of symbols) {
    add(symbol, await loadersOf(rows, symbol));
    if (rows.file(symbol)?.role !== "TEST") {
      const mayHoldTests = symbol.kind === "FILE" && profileOf(symbol.path)?.tests?.hasConfiguredNames;
      if (mayHoldTests) add(symbol, idsOf((await rows.loadFiles([symbol])).filter(isTestCase)));
      continue;
    }
    if (symbol.kind === "CLASS") add(symbol, await inheritedTests(rows, symbol));
    const owner = rows.symbol(symbol.parent);
    if (owner?.kind !== "CLASS" || (symbol.kind !== "METHOD" && symbol.kind !== "FIELD")) continue;
    const naming = await testsNaming(rows, symbol, owner);
    add(symbol, naming);
    // A member of a test class that nothing names is there for a runner, or for the tests that the class inherits.
    if (naming.length === 0 && !isUsed(symbol.id)) add(symbol, [owner.id], "POSSIBLE");
  }
  return steps;
}

const idsOf = (symbols: SymbolRow[]): SymbolId[] => symbols.map(({ id }) => id);

async function loadersOf(rows: Rows, { repo, path }: SymbolRow): Promise<SymbolId[]> {
  const loaders: SymbolId[][] = [];
  for (const load of (await implicitLoadsOf(rows, repo)).get(path) ?? []) {
    if ("under" in load) {
      const tests = (await rows.listing(repo)).filter(
        (file) => file.role === "TEST" && file.language === load.profile.id && pathBelow(load.under, file.path),
      );
      loaders.push(tests.map((file) => fileId(repo, file.path)));
    } else {
      const user = load.line && enclosingSymbol(await rows.loadFiles([{ repo, path: load.by }]), load.line);
      loaders.push([user ? user.id : fileId(repo, load.by)]);
    }
  }
  return loaders.flat();
}

/** A test class runs the tests of its bases too, with its own set-up. */
async function inheritedTests(rows: Rows, type: SymbolRow): Promise<SymbolId[]> {
  const bases = await rows.load([...((await supertypeIds(rows.graph, [type.id])).get(type.id) ?? [])]);
  const members = groupBy((await rows.loadFiles(bases)).filter(isTestCase), ({ parent }) => parent);
  return bases.flatMap(({ id }) => idsOf(members.get(id) ?? []));
}

/** The tests whose head names a member as text, such as the source of their arguments. */
async function testsNaming(rows: Rows, member: SymbolRow, owner: SymbolRow): Promise<SymbolId[]> {
  const namedMembers = profileOf(member.path)?.tests?.namedMembers;
  if (!namedMembers) return [];
  const { repo } = member;
  const files = await filesOf(rows, repo);
  const qualified = `${owner.name}#${member.name}`;
  const others = member.modifiers.includes("static") ? await files.containing(qualified) : [];
  const refs = [member, ...others.map((path) => ({ repo, path }))];
  const [symbols, texts] = await Promise.all([rows.loadFiles(refs), rows.graph.texts(refs)]);
  return idsOf(
    symbols.filter(isTestCase).filter(({ path, name, startLine, nameLine }) => {
      const names = namedMembers(texts.get(fileId(repo, path))?.range(startLine, nameLine) ?? "", name);
      return names.includes(qualified) || (path === member.path && names.includes(member.name));
    }),
  );
}
