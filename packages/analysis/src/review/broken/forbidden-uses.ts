import {
  type AccessRules,
  type Certainty,
  fileId,
  fileOfEdge,
  type Modifier,
  offsetOf,
  receiverOf,
  type SymbolRow,
  type WrittenUse,
} from "@codereach/model";
import { membersOf, subtypesOf } from "../inheritance.js";
import { bindingOf, homeOf, misuseCertainty, reviewRulesOf } from "../language-rules.js";
import { usesOf } from "../uses.js";
import type { Evidence, Finding } from "./finding.js";

/** A use, with what a rule needs to know of where it stands. */
interface Standing extends WrittenUse {
  target: SymbolRow;
  /** In the outermost class around the target, or in its file where that is what `private` means. */
  isInside: boolean;
  isInSubclass: boolean;
  /** In the package that the target's file declares. */
  isInPackage: boolean;
}

interface Rule {
  /** The end of a sentence about the symbol. */
  says: string;
  applies(before: SymbolRow, after: SymbolRow): boolean;
  forbids(use: Standing): boolean;
  certainty?: Certainty;
}

const accessOf = ({ path }: { path: string }): AccessRules | undefined => reviewRulesOf(path).access;
const gains = (modifier: Modifier) => (before: SymbolRow, after: SymbolRow) =>
  accessOf(after)?.enforced.includes(modifier) === true &&
  !before.modifiers.includes(modifier) &&
  after.modifiers.includes(modifier);
const stopsBeingExported = (before: SymbolRow, after: SymbolRow): boolean => before.exported && !after.exported;
const endOfName = ({ lines, site }: Standing): number => offsetOf(lines, site) + site.name.length;
const makesInstance = (use: Standing): boolean => accessOf(use.edge)?.makesInstance(use) === true;

/** An anonymous class has no symbol. What it inherits, it uses with no receiver but itself. */
function mayBeInNamelessSubclass(use: Standing): boolean {
  const { edge, site, lines, target } = use;
  if (target.kind === "CONSTRUCTOR") return !makesInstance(use);
  if (edge.kind === "OVERRIDES") return true;
  const receiver = receiverOf(lines, site);
  if (!receiver) return !site.form && bindingOf(edge.path).implicitReceiver === true;
  return accessOf(edge)?.subclassReceivers.some((name) => receiver === `${name}.`) ?? true;
}

const RULES: Rule[] = [
  { says: "is now private", applies: gains("private"), forbids: (use) => !use.isInside },
  {
    says: "is now protected",
    applies: gains("protected"),
    forbids: (use) =>
      !use.isInside &&
      !use.isInSubclass &&
      !(use.isInPackage && accessOf(use.target)?.protectedInPackage) &&
      !mayBeInNamelessSubclass(use),
  },
  {
    says: "is now visible only in its package",
    applies: (before, after) => accessOf(after)?.packageOf !== undefined && stopsBeingExported(before, after),
    forbids: ({ target: { contract }, isInPackage }) =>
      !isInPackage && contract !== null && contract.visibility !== "public",
  },
  {
    says: "is not exported",
    applies: (before, after) =>
      bindingOf(after.path).exportsName?.(after.name) === false && stopsBeingExported(before, after),
    forbids: ({ edge, site, target }) => site.name === target.name && homeOf(edge.path) !== homeOf(target.path),
  },
  {
    says: "is now read-only",
    applies: (before, after) => after.kind === "FIELD" && gains("readonly")(before, after),
    forbids: ({ site, isInside, lines }) => site.form === "write" && !isInside && receiverOf(lines, site) !== "",
  },
  {
    says: "is no longer static",
    applies: (before, after) => after.kind !== "CLASS" && gains("static")(after, before),
    forbids: ({ lines, site, target }) =>
      receiverOf(lines, site) === `${target.qualifiedName.split(".").at(-2)}.` || site.form === "import",
  },
  {
    says: "is now abstract",
    applies: (before, after) => after.kind === "CLASS" && gains("abstract")(before, after),
    forbids: makesInstance,
  },
  {
    says: "is no longer a function, and this calls it",
    applies: (before, after) =>
      ["FUNCTION", "METHOD"].includes(before.kind) &&
      !before.modifiers.includes("accessor") &&
      after.overloads.length === 0 &&
      after.modifiers.includes("accessor"),
    forbids: (use) => use.lines.text[endOfName(use)] === "(",
    // What it gives may itself be a function.
    certainty: "POSSIBLE",
  },
];

/** Uses that still reach their target, and that its new modifiers do not allow. */
export async function forbiddenUses({ changes, head }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const { before, after } = cause;
    const rules = before && after ? RULES.filter((rule) => rule.applies(before, after)) : [];
    if (!after || rules.length === 0) continue;
    await head.load([after.id]);
    const isNowAbstract = rules.some((rule) => rule.forbids === makesInstance);
    const constructors = isNowAbstract
      ? (await membersOf(head, [after])).filter((it) => it.kind === "CONSTRUCTOR")
      : [];
    const edges = await head.graph.incoming([after, ...constructors].map(({ id }) => id));
    const texts = await head.graph.texts([after, ...edges.map(fileOfEdge)]);
    const outermost = head.ancestors(after).findLast(({ kind }) => kind !== "FILE") ?? after;
    const isFileWide = outermost.id === after.id && accessOf(after)?.privateInFile === true;
    const subclasses = await subtypesOf(head, [after.parent ?? ""]);
    const declaring = texts.get(fileId(after.repo, after.path));
    const ownPackage = declaring && accessOf(after)?.packageOf?.(declaring);
    for (const { edge, site } of usesOf(edges)) {
      const at = { ...fileOfEdge(edge), ...site };
      const lines = texts.get(fileId(at.repo, at.path));
      if (!lines || site.form === "string" || site.form === "implicit") continue;
      const isIn = ({ id }: SymbolRow): boolean => edge.from === id || edge.from.startsWith(`${id}.`);
      const standing: Standing = {
        edge,
        site,
        lines,
        target: after,
        isInside: isIn(outermost) || (isFileWide && at.repo === after.repo && at.path === after.path),
        isInSubclass: subclasses.some(isIn),
        isInPackage: ownPackage !== undefined && accessOf(edge)?.packageOf?.(lines) === ownPackage,
      };
      const rule = rules.find((it) => it.forbids(standing));
      if (!rule) continue;
      const certainty = rule.certainty ?? misuseCertainty(edge.path);
      const reason = `${after.qualifiedName} ${rule.says}.`;
      findings.push({ kind: "VISIBILITY", at, userId: edge.from, cause, reason, certainty });
    }
  }
  return findings;
}
