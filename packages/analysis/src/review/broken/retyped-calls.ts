import {
  counted,
  type Demand,
  type EdgeFilter,
  type EdgeRow,
  fileOfEdge,
  offsetOf,
  type Position,
  type SymbolRow,
  splitList,
  type WrittenUse,
} from "@codereach/model";
import { resultsDiffer } from "../contracts.js";
import { reviewRulesOf } from "../language-rules.js";
import { nameOf, type Rows } from "../rows.js";
import { usesOf } from "../uses.js";
import { misfit, positionalOf } from "./argument-fit.js";
import type { Evidence, Finding } from "./finding.js";
import { textAt } from "./source-search.js";
import { cannotEqual, conflicts, lacksMember, type WrittenType } from "./type-conflicts.js";

/** A call in the head, with the function that it stands in and the one that it calls. */
interface Call extends WrittenUse {
  user: SymbolRow;
  target: SymbolRow;
}

const parameterTypes = ({ overloads }: SymbolRow): string =>
  overloads.flatMap((list) => list.map(({ type }) => type)).join();

/** Calls whose result or arguments no longer fit, where the text shows both types. */
export async function retypedCalls({ changes, head }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const { before, after } = cause;
    if (!before || !after || !reviewRulesOf(after.path).types || after.overloads.length !== 1) continue;
    const hasNewResult = resultsDiffer(before, after);
    const hasNewParameters = parameterTypes(before) !== parameterTypes(after);
    if (!hasNewResult && !hasNewParameters) continue;
    for (const call of await callsOf(head, after)) {
      const add = (kind: Finding["kind"], why: string | null, site: Position = call.site): void => {
        const place = { at: { ...fileOfEdge(call.edge), ...site }, userId: call.user.id };
        if (why)
          findings.push({ ...place, kind, cause, reason: `${after.qualifiedName} ${why}.`, certainty: "RESOLVED" });
      };
      if (hasNewParameters) add("ARGUMENTS", await argumentMisfit(head, call));
      if (!hasNewResult) continue;
      add("TYPE", await resultMisfit(head, call));
      for (const { at, why } of await variableMisfits(head, call, before)) add("TYPE", why, at);
    }
  }
  return findings;
}

/** Overrides whose result no longer fits that of the method above them, whichever of the two changed. */
export async function retypedOverrides({ changes, head }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const { before, after } = cause;
    const rules = after && reviewRulesOf(after.path);
    if (!before || !after || !rules?.types || !rules.overrideMark || !resultsDiffer(before, after)) continue;
    const filter: EdgeFilter = { kinds: ["OVERRIDES"] };
    for (const edge of [
      ...(await head.graph.incoming([after.id], filter)),
      ...(await head.graph.outgoing([after.id], filter)),
    ]) {
      const [method, above] = await head.load([edge.from, edge.to]);
      if (method?.kind !== "METHOD" || !above || edge.sites[0]?.line !== method.nameLine) continue;
      // Another language writes its results in another way, and an older index has none.
      if ([method, above].some(({ path, contract }) => !contract || reviewRulesOf(path).types !== rules.types))
        continue;
      const [[own], [wanted]] = [rules.types.resultsOf(method), rules.types.resultsOf(above)];
      const isUnfit =
        own && wanted ? await conflicts(head, { text: own, by: method }, { text: wanted, by: above }) : own !== wanted;
      if (!isUnfit) continue;
      const reason = `${method.qualifiedName} does not match ${above.qualifiedName}: ${above.signature}`;
      findings.push({
        kind: "IMPLEMENTATION",
        at: nameOf(method),
        userId: method.id,
        cause,
        reason,
        certainty: "RESOLVED",
      });
    }
  }
  return findings;
}

export async function callsOf(rows: Rows, target: SymbolRow): Promise<Call[]> {
  const calls: Call[] = [];
  for (const { edge, site } of usesOf(await rows.graph.incoming([target.id], { kinds: ["CALLS"] }))) {
    const [user] = await rows.load([edge.from]);
    const lines = user && (await textAt(rows, user.repo, edge.path));
    if (!user || !lines || !site.args) continue;
    // A call that may lead to one of several overloads or build variants proves nothing about this one.
    const rivals = usesOf(await rows.graph.outgoing([user.id], { kinds: ["CALLS"] })).filter(
      (it) => it.site.line === site.line && it.site.column === site.column,
    );
    if (rivals.length === 1) calls.push({ edge, site, lines, user, target });
  }
  return calls;
}

/** The one call whose list of arguments opens at an offset of another call's file. */
async function callAt(rows: Rows, { user, lines }: Call, open: number): Promise<EdgeRow | undefined> {
  const uses = usesOf(await rows.graph.outgoing([user.id], { kinds: ["CALLS"] })).filter(
    ({ site }) => offsetOf(lines, site) + site.name.length === open,
  );
  return uses.length === 1 ? uses[0]?.edge : undefined;
}

async function calleeAt(rows: Rows, call: Call, open: number): Promise<SymbolRow | undefined> {
  const edge = await callAt(rows, call, open);
  const [callee] = edge ? await rows.load([edge.to]) : [];
  return callee?.overloads.length === 1 ? callee : undefined;
}

async function argumentMisfit(rows: Rows, call: Call): Promise<string | null> {
  const { site, lines, user, target } = call;
  const rules = reviewRulesOf(user.path).types;
  const open = offsetOf(lines, site) + site.name.length;
  const written = lines.text[open] === "(" ? splitList(lines.text, open) : null;
  const parameters = positionalOf(target.overloads[0] ?? []);
  if (!rules || !written || written.length < parameters.length || written.some((it) => it.includes("<"))) return null;
  for (const [index, { name, type }] of parameters.entries()) {
    const text = written[index] ?? "";
    let given: WrittenType | undefined;
    if (/^\w+$/.test(text)) {
      const declared = rules.typeOfVariable(text, lines.text.slice(lines.offsetOf(user.startLine), open), user);
      given = declared ? { text: declared, by: user } : undefined;
    } else if (/^[\w.]+\([^()]*\)$/.test(text)) {
      const callee = await calleeAt(rows, call, lines.text.indexOf(text, open) + text.indexOf("("));
      const [result, ...others] = callee && callee.kind !== "CONSTRUCTOR" ? rules.resultsOf(callee) : [];
      given = callee && result && others.length === 0 ? { text: result, by: callee } : undefined;
    }
    if (given && type && (await conflicts(rows, given, { text: type, by: target }))) {
      return `takes ${name} as ${type}, and the call passes ${given.text}`;
    }
  }
  return null;
}

async function resultMisfit(rows: Rows, call: Call): Promise<string | null> {
  const { user, target } = call;
  const rules = reviewRulesOf(user.path).types;
  const demand = rules?.demandOn(call, user);
  if (!rules || !demand) return null;
  const results = rules.resultsOf(target);
  const callee = demand.argument && (await calleeAt(rows, call, demand.argument.open));
  // All the results of a call can be the arguments of another.
  if (demand.argument?.isSole && results.length > 1) {
    const why = callee && misfit({ count: results.length }, callee.overloads);
    const isUnfit = why || (callee && (await conflictsWithAny(rows, results, target, callee)));
    return isUnfit ? `gives (${results.join(", ")}), which ${callee.name} does not take` : null;
  }
  if (results.length !== demand.count)
    return `gives ${counted(results.length, "value")}, and the caller takes ${demand.count}`;
  if (results.length !== 1) return null;
  return valueMisfit(rows, call, { text: results[0] ?? "", by: target }, demand, call.site.line);
}

/** The uses of variables that took their type from a result which is now another one. */
async function variableMisfits(
  rows: Rows,
  call: Call,
  before: SymbolRow,
): Promise<{ at: Position; why: string | null }[]> {
  const { user, target } = call;
  const rules = reviewRulesOf(user.path).types;
  const [results, earlier] = [rules?.resultsOf(target), rules?.resultsOf(before)];
  if (!rules || rules.demandOn(call, user)?.count !== results?.length) return [];
  const found = [];
  for (const { at, index, demand } of rules.demandsOnVariables?.(call, user) ?? []) {
    const text = results?.[index];
    if (text && text !== earlier?.[index])
      found.push({ at, why: await valueMisfit(rows, call, { text, by: target }, demand, at.line) });
  }
  return found;
}

async function valueMisfit(
  rows: Rows,
  call: Call,
  given: WrittenType,
  demand: Demand,
  line: number,
): Promise<string | null> {
  const { member, compared } = demand;
  if (member && (await lacksMember(rows, given, member))) return `gives ${given.text}, which has no ${member}`;
  const wanted = await wantedBy(rows, call, demand, line);
  const isUnfit = wanted !== undefined && (await conflicts(rows, given, wanted));
  if (!compared) return isUnfit ? `gives ${given.text}, where ${wanted.text} is needed` : null;
  // Two values can be compared if either fits the other's type.
  const isApart = cannotEqual(given, compared) || (isUnfit && (await conflicts(rows, wanted, given)));
  return isApart ? `gives ${given.text}, which cannot be compared with ${compared}` : null;
}

async function wantedBy(rows: Rows, call: Call, demand: Demand, line: number): Promise<WrittenType | undefined> {
  const { type, field, argument } = demand;
  const { user } = call;
  if (type) return { text: type, by: user };
  if (field) return fieldType(rows, user, field, line);
  if (!argument) return undefined;
  const callee = await calleeAt(rows, call, argument.open);
  if (callee) return parameterType(callee, argument.index);
  const edge = await callAt(rows, call, argument.open);
  const rules = reviewRulesOf(user.path).types;
  const text = edge?.resolution === "external" && rules?.outsideParameter?.(edge.to, argument.index);
  return text ? { text, by: user } : undefined;
}

async function fieldType(rows: Rows, user: SymbolRow, name: string, line: number): Promise<WrittenType | undefined> {
  const [use, other] = usesOf(await rows.graph.outgoing([user.id], { kinds: ["REFERENCES"] })).filter(
    ({ site }) => site.line === line && site.name === name,
  );
  const [field] = use && !other ? await rows.load([use.edge.to]) : [];
  if (field?.kind !== "FIELD") return undefined;
  const lines = await textAt(rows, field.repo, field.path);
  const text = lines && reviewRulesOf(field.path).types?.typeOfField?.(field, lines);
  return text ? { text, by: field } : undefined;
}

function parameterType(callee: SymbolRow, index: number): WrittenType | undefined {
  const [parameters = []] = callee.overloads;
  // Where a spread is not marked, a whole list may stand for the rest.
  const rest = reviewRulesOf(callee.path).spreadsOnlyToRest ? parameters.find((it) => it.rest) : undefined;
  const text = (positionalOf(parameters)[index] ?? rest)?.type;
  return text ? { text, by: callee } : undefined;
}

async function conflictsWithAny(rows: Rows, results: string[], by: SymbolRow, callee: SymbolRow): Promise<boolean> {
  for (const [index, text] of results.entries()) {
    const wanted = parameterType(callee, index);
    if (wanted && (await conflicts(rows, { text, by }, wanted))) return true;
  }
  return false;
}
