import {
  byKeys,
  type Caveat,
  type Certainty,
  CodereachError,
  distinctCaveats,
  fileId,
  type Graph,
  groupBy,
  listSome,
  type Slice,
  type SymbolRow,
} from "@codereach/model";
import { hiddenUseCaveats } from "../graph/impact/impact.js";
import { contentsOf, isType } from "../graph/structure/containment.js";
import { sharesFolder } from "../graph/structure/namespaces.js";
import { spokenName } from "../graph/uses/possible.js";
import { misfit } from "../review/broken/argument-fit.js";
import { literalMisfit } from "../review/broken/literal-arguments.js";
import { oldRowCaveats } from "../review/contracts.js";
import { membersOf } from "../review/inheritance.js";
import { nameOf, Rows } from "../review/rows.js";
import { planTests } from "../review/tests/plan.js";
import { type Use, usesOf } from "../review/uses.js";
import { findClashes, type Remark } from "./clashes.js";
import { familyOf } from "./family.js";
import { leftovers } from "./leftovers.js";
import { checkNewName, pathAfterRename, rulesPathOf } from "./names.js";
import { parseParameters } from "./parameters.js";
import { filePatch, preambleOf } from "./patch.js";
import { type Edit, isMember, keyOf, placeOf, renameEdits } from "./rename-edits.js";
import type { Plan, PlannedSite, PlanRequest } from "./result.js";
import { storedNameCaveats } from "./stored-names.js";

/** What one kind of change contributes to a plan. */
interface Draft {
  declarations: SymbolRow[];
  sites: Remark[];
  /** Where the search for tests starts; by default at the declarations. */
  affected?: SymbolRow[];
  clashes?: Remark[];
  patches?: Plan["patches"];
  caveats?: Caveat[];
}

const MAX_SOURCE_LINES = 2000;

/** Prepares a change to one symbol, in every repository of the graph. Nothing is written. */
export async function planChange(graph: Graph, target: SymbolRow, request: PlanRequest): Promise<Plan> {
  const rows = new Rows(graph);
  await rows.load([target.id]);
  const draft = await DRAFTERS[request.action](rows, target, request.to);
  const { declarations, patches = [] } = draft;
  const known = new Set([...draft.sites.map(({ at }) => at), ...declarations.map(nameOf)].map(keyOf));
  const left = await leftovers(rows, target, known);
  const seeds = (draft.affected ?? declarations).map((symbol) => ({ symbol }));
  const { tests, testsAreExact, commands, caveats } = await planTests(rows, seeds, new Set(graph.repos));
  const located = async (remarks: Remark[] = [], certainty: Certainty = "RESOLVED"): Promise<PlannedSite[]> => {
    const distinct = [...groupBy(remarks, ({ at }) => keyOf(at)).values()].flatMap(([first]) => first ?? []);
    return (await rows.withSites(distinct.map(({ at, note }) => ({ at, note, certainty })))).sort(
      byKeys(
        ({ site }) => (site.repo === target.repo ? "" : site.repo),
        ({ site }) => site.path,
        ({ site }) => site.line,
        ({ site }) => site.column,
      ),
    );
  };
  const keepsName = request.action === "SIGNATURE" || request.action === "VALUE";
  return {
    ...request,
    target,
    declarations,
    source: request.action === "RENAME" ? [] : await sourceOf(graph, declarations),
    patches,
    sites: await located(draft.sites),
    clashes: await located(draft.clashes),
    possibleUses: await located(left.possible, "POSSIBLE"),
    mentions: await located(
      keepsName ? left.mentions.filter(({ note }) => note === "document") : left.mentions,
      "POSSIBLE",
    ),
    tests,
    testsAreExact,
    commands,
    caveats: distinctCaveats([
      ...(draft.caveats ?? []),
      ...(request.action === "RENAME"
        ? await storedNameCaveats(rows, declarations, [...left.mentions, ...left.possible])
        : []),
      ...oldRowCaveats(graph, rows.loaded),
      ...left.caveats,
      ...caveats,
      ...(await hiddenUseCaveats(graph, target, [spokenName(target)])),
    ]),
  };
}

async function sourceOf(graph: Graph, symbols: SymbolRow[]): Promise<Slice[]> {
  const texts = await graph.texts(symbols);
  return symbols.flatMap((symbol) => {
    const lines = texts.get(fileId(symbol.repo, symbol.path));
    const end = Math.min(symbol.endLine, symbol.docLine + MAX_SOURCE_LINES - 1);
    return lines ? graph.slice(symbol, lines, symbol.docLine, end) : [];
  });
}

const NOTES: Record<string, string> = {
  CALLS: "call",
  EXTENDS: "subtype",
  IMPLEMENTS: "implementation",
  OVERRIDES: "override",
  IMPORTS: "import",
};

const remarkOn = (use: Use): Remark => ({
  at: placeOf(use),
  note: NOTES[use.edge.kind] ?? ["import", "export", "write"].find((form) => form === use.site.form) ?? "use",
});

const DRAFTERS: Record<PlanRequest["action"], (rows: Rows, target: SymbolRow, to?: string) => Promise<Draft>> = {
  async RENAME(rows, target, to) {
    const rulesPath = await rulesPathOf(rows, target);
    const newName = checkNewName(target, to, isMember(rows, target.id), rulesPath);
    const { declarations, edits } = await renameEdits(rows, target, newName, rulesPath);
    if (!edits.some(({ at }) => keyOf(at) === keyOf(nameOf(target)))) {
      throw new CodereachError(
        "BAD_INPUT",
        `${target.qualifiedName} has no name of its own at ${target.path}:${target.nameLine}. Rename what it is made from.`,
      );
    }
    const clashes = await findClashes(rows, declarations, edits, newName);
    return { declarations, sites: edits, clashes, ...(await patchesOf(rows, target, newName, edits)) };
  },

  async DELETE(rows, target, to) {
    if (to !== undefined) throw new CodereachError("BAD_INPUT", "A deletion takes nothing to change to. Leave it out.");
    // Methods that are declared apart from their type are deleted with it.
    const methods = sharesFolder(target.path) && isType(target) ? await membersOf(rows, [target]) : [];
    const apart = methods.filter(
      (it) => it.path !== target.path || it.startLine > target.endLine || it.endLine < target.startLine,
    );
    const inside = [...((await contentsOf(rows.graph, [target])).get(target.id) ?? [target]), ...apart];
    const ids = new Set(inside.map(({ id }) => id));
    const uses = usesOf(await rows.graph.incoming([...ids])).filter(({ edge }) => !ids.has(edge.from));
    const above = (await rows.graph.outgoing([target.id], { kinds: ["OVERRIDES"] })).map((edge) => edge.to);
    const clashes = (await rows.load(above))
      .filter((it) => it.modifiers.includes("abstract") && !it.modifiers.includes("optional"))
      .map((it) => ({ at: nameOf(it), note: `${it.qualifiedName} requires it.` }));
    return { declarations: [target, ...apart], sites: uses.map(remarkOn), affected: inside, clashes };
  },

  async SIGNATURE(rows, target, to) {
    const constructors = (await membersOf(rows, [target])).filter(({ kind }) => kind === "CONSTRUCTOR");
    if (target.overloads.length === 0 && constructors.length === 0) {
      throw new CodereachError(
        "BAD_INPUT",
        `${target.qualifiedName} cannot be called, so it has no signature to change.`,
      );
    }
    const declarations = constructors.length > 0 ? constructors : await familyOf(rows, [target]);
    const classes = declarations.flatMap(({ kind, parent }) => (kind === "CONSTRUCTOR" && parent) || []);
    const overloads = to === undefined ? undefined : [parseParameters(to, declarations[0] ?? target)];
    const uses = usesOf([
      ...(await rows.graph.incoming(
        declarations.map(({ id }) => id),
        { kinds: ["CALLS", "REFERENCES"] },
      )),
      ...(await rows.graph.incoming(classes, { kinds: ["CALLS"] })),
    ]).filter(({ site }) => site.form !== "import" && site.form !== "export");
    const texts = await rows.graph.texts(uses.map(placeOf));
    const sites = uses.map((use): Remark => {
      const { at, note } = remarkOn(use);
      const lines = texts.get(fileId(at.repo, at.path));
      if (!overloads || !use.site.args || !lines) return { at, note };
      const why = misfit(use.site.args, overloads) ?? literalMisfit({ ...use, lines }, overloads);
      return { at, note: why ? `must change: ${spokenName(target)} ${why}` : "still fits" };
    });
    return { declarations, sites };
  },

  async VALUE(rows, target) {
    const uses = usesOf(await rows.graph.incoming([target.id], { kinds: ["CALLS", "REFERENCES"] }));
    const sites = uses.filter(({ site }) => site.form !== "import" && site.form !== "export").map(remarkOn);
    return { declarations: [target], sites };
  },
};

async function patchesOf(
  rows: Rows,
  target: SymbolRow,
  newName: string,
  edits: Edit[],
): Promise<Pick<Draft, "patches" | "caveats">> {
  const places = edits.map(({ at }) => at);
  const [files, texts] = await Promise.all([rows.graph.files(places), rows.graph.texts(places)]);
  const patches = new Map([[target.repo, ""]]);
  const unpatched: string[] = [];
  for (const [id, inFile] of [...groupBy(edits, ({ at }) => fileId(at.repo, at.path))].sort(byKeys(([id]) => id))) {
    const [file, lines] = [files.get(id), texts.get(id)];
    if (!file || !lines) continue;
    const preamble = preambleOf(file, lines);
    const newPath = (target.parent === id && pathAfterRename(target, newName)) || file.path;
    if (preamble === null) unpatched.push(file.path);
    else
      patches.set(file.repo, (patches.get(file.repo) ?? "") + filePatch(file.path, newPath, preamble, lines, inFile));
  }
  const message = `The patch leaves out notebooks with outputs, and what is not saved as UTF-8: ${listSome(unpatched, 10)}. Edit the listed sites there yourself.`;
  return {
    patches: [...patches].map(([repo, patch]) => ({ repo, patch })),
    caveats: unpatched.length > 0 ? [{ code: "PATCH_INCOMPLETE", message }] : [],
  };
}
