import { profileOf } from "@codereach/languages";
import { closeOf, fileId, type Lines, offsetOf, openerOf, receiverOf, type SymbolRow } from "@codereach/model";
import { globMatcher } from "@codereach/model/globs";
import { mayInheritFromOutside, membersOf, ownerOf, subtypesOf, supertypesOf } from "../inheritance.js";
import { bindingOf, reviewRulesOf, syntaxOf } from "../language-rules.js";
import type { SymbolChange } from "../result.js";
import type { Rows } from "../rows.js";
import { usesOf } from "../uses.js";
import type { Evidence, Finding } from "./finding.js";
import { headOf, textAt, textsOf } from "./source-search.js";

/** Lowers a finding to possibly broken where something that the graph does not show could make the code work. */
export async function withDoubts(evidence: Evidence, findings: Finding[]): Promise<Finding[]> {
  const lost = findings.filter(({ kind, certainty }) => kind === "UNRESOLVED" && certainty === "RESOLVED");
  const causes = new Set(lost.map(({ cause }) => cause));
  const supplied = await assignedElsewhere(evidence, [...causes]);
  for (const cause of causes) {
    if ((await isNowIgnored(evidence, cause)) || (await mayBeSupplied(evidence, cause))) supplied.add(cause);
  }
  const isDoubtful = async (finding: Finding): Promise<boolean> => {
    const { kind, cause, at } = finding;
    const lines = await textAt(evidence.head, at.repo, at.path);
    if (!lines) return false;
    if (at.name && isWord(at.name) && bindingOf(at.path).runtimeNames?.(at.path)?.isGuarded(lines, at.line, at.name))
      return true;
    if (kind === "ARGUMENTS") return mayBeWrapped(evidence.head, cause);
    // Setting an attribute makes no column, so it is no help to a name in a query.
    if ("form" in at && at.form === "missing" && !receiverOf(lines, { line: at.line, column: at.column, name: "" }))
      return false;
    return kind === "UNRESOLVED" && (supplied.has(cause) || isNewlyImported(evidence, finding, lines));
  };
  const judged: Finding[] = [];
  for (const finding of findings) {
    const isLowered = finding.certainty === "RESOLVED" && (await isDoubtful(finding));
    judged.push(isLowered ? { ...finding, certainty: "POSSIBLE" } : finding);
  }
  return judged;
}

const isWord = (name: string): boolean => /^\p{ID_Continue}+$/u.test(name);

/** The names of a declaration's decorators that may do more than mark it. */
async function activeDecorators(rows: Rows, symbols: SymbolRow[]): Promise<string[]> {
  const names: string[] = [];
  for (const symbol of symbols) {
    const rules = reviewRulesOf(symbol.path).decorators;
    if (!rules || !symbol.modifiers.includes("decorated")) continue;
    const head = await headOf(rows, symbol);
    for (const [, name = ""] of head.matchAll(/(?:^|\s)@(?:\w+\.)*(\w+)/g))
      if (!rules.plain.test(name)) names.push(name);
  }
  return names;
}

/** A decorator, or the code that makes a class, may supply an argument or take one away. */
async function mayBeWrapped(head: Rows, { after }: SymbolChange): Promise<boolean> {
  if (!after || !reviewRulesOf(after.path).decorators?.wrap) return false;
  const owner = after.kind === "CONSTRUCTOR" ? await ownerOf(head, after) : undefined;
  return (await activeDecorators(head, owner ? [after, owner] : [after])).length > 0;
}

/** Whether the type or the module that lost a name may get it in another way than by a declaration. */
async function mayBeSupplied({ comparison, base, head }: Evidence, { before, after }: SymbolChange): Promise<boolean> {
  if (!before) return false;
  const owner = await ownerOf(base, before);
  const rules = bindingOf(before.path).runtimeNames?.(before.path);
  if (!owner) {
    const lines = comparison.head.texts.get(before.path);
    if (!lines || !rules) return false;
    const { wildcardImport } = bindingOf(before.path);
    const takesUnknownNames = usesOf(comparison.head.edges).some(
      ({ edge, site }) =>
        edge.path === before.path &&
        edge.kind === "IMPORTS" &&
        edge.resolution !== "resolved" &&
        wildcardImport?.test(lines.line(site.line)),
    );
    return takesUnknownNames || rules.inModule.test(lines.text);
  }
  const [type] = await head.load([comparison.headIdOf(owner.id) ?? ""]);
  if (!type || before.name === after?.name) return false;
  const withFields = async (rows: Rows, it: SymbolRow): Promise<string[]> =>
    activeDecorators(rows, [it, ...(await membersOf(rows, [it])).filter(({ kind }) => kind === "FIELD")]);
  const [earlier, now] = [await withFields(base, owner), await withFields(head, type)];
  if (now.some((name) => !earlier.includes(name))) return true;
  if (!rules) return false;
  for (const it of [type, ...(await supertypesOf(head, type)).types]) {
    const lines = await textAt(head, it.repo, it.path);
    if (rules.inType.test(lines?.range(it.startLine, it.endLine) ?? "")) return true;
  }
  // An instance of a subclass has that class's members too, which is how a mixin gets its own.
  const subtypes = await subtypesOf(head, [type.id]);
  for (const subtype of subtypes) {
    const family = [subtype, ...(await supertypesOf(head, subtype)).types];
    const isDeclared = (await membersOf(head, family)).some(({ name }) => name === before.name);
    if (!isDeclared && !(await mayInheritFromOutside(head, subtype, before.name))) return false;
  }
  return subtypes.length > 0;
}

/** The lost names that some code sets on an object which may be their holder. */
async function assignedElsewhere({ comparison, base }: Evidence, causes: SymbolChange[]): Promise<Set<SymbolChange>> {
  const sought: { cause: SymbolChange; language: string | undefined; assignment: RegExp; computed: RegExp }[] = [];
  for (const cause of causes) {
    const { before } = cause;
    const rules = before && bindingOf(before.path).runtimeNames?.(before.path);
    if (!before || !rules || !isWord(before.name)) continue;
    const holder = (await ownerOf(base, before))?.name ?? /(\w+)\.\w+$/.exec(before.path)?.[1] ?? "";
    const [assignment, computed] = [
      rules.assignment(before.name),
      rules.computedAssignment(holder.replaceAll("$", "\\$")),
    ];
    sought.push({ cause, language: profileOf(before.path)?.id, assignment, computed });
  }
  const found = new Set<SymbolChange>();
  for await (const [path, lines] of textsOf(comparison.head, (file) =>
    sought.some((it) => it.language === file.language),
  )) {
    for (const { cause, assignment, computed } of sought) {
      // What a test sets is no help to production code, unless the lost name was itself a test's.
      const isReachable =
        comparison.head.files.get(path)?.role !== "TEST" ||
        comparison.base.files.get(cause.before?.path ?? "")?.role === "TEST";
      if (isReachable && (lines.text.search(assignment) >= 0 || computed.test(lines.text))) found.add(cause);
    }
  }
  return found;
}

/** A file that leaves the repository as it becomes ignored is generated from then on. */
async function isNowIgnored({ comparison }: Evidence, { before }: SymbolChange): Promise<boolean> {
  const { repo, base, head, edited } = comparison;
  if (!before || head.files.has(before.path)) return false;
  for (const path of edited) {
    if (!/(^|\/)\.gitignore$/.test(path)) continue;
    const [was, is] = await Promise.all(
      [base, head].map(async (side) => (await textAt(side, repo, path))?.text.split(/\r?\n/) ?? []),
    );
    const added = is?.filter((line) => /^[\w*./-]+$/.test(line) && !was?.includes(line)) ?? [];
    if (added.some((line) => globMatcher(`**/${line.replace(/^\/|\/$/g, "")}/**`)(before.path))) return true;
  }
  return false;
}

/** Whether the change imports the name, or its receiver, from a library that is not indexed. */
function isNewlyImported({ comparison }: Evidence, { at }: Finding, lines: Lines): boolean {
  const { repo, base, head, edited } = comparison;
  const syntax = syntaxOf(at.path);
  if (at.repo !== repo || !at.name || !syntax || !edited.has(at.path)) return false;
  const importsOf = (edges: typeof head.edges) =>
    usesOf(edges.filter(({ from, kind }) => kind === "IMPORTS" && from === fileId(repo, at.path)));
  const known = new Set(importsOf(base.edges).map(({ site }) => site.name));
  const name = receiverOf(lines, { ...at, name: at.name }).split(/[.(]/)[0] || at.name;
  return importsOf(head.edges).some(({ edge, site }) => {
    if (edge.resolution === "resolved" || known.has(site.name) || site.name.startsWith(".")) return false;
    // A list of names may span lines, on either side of the module's name.
    const line = lines.line(site.line);
    const start = lines.offsetOf(site.line);
    const from = line.includes("}") ? (openerOf(lines.text, start, syntax) ?? start) : start;
    const to = line.includes("(") ? closeOf(lines.text, lines.text.indexOf("(", offsetOf(lines, site)), syntax) : null;
    const statement = lines.text.slice(from, to ?? start + line.length);
    return statement.split(/[^\p{ID_Continue}$]+/u).includes(name) || bindingOf(at.path).wildcardImport?.test(line);
  });
}
