import {
  counted,
  type Demand,
  type EdgeFilter,
  fileOfEdge,
  offsetOf,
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
      const add = (kind: Finding["kind"], why: string | null): void => {
        const place = { at: { ...fileOfEdge(call.edge), ...call.site }, userId: call.user.id };
        if (why)
          findings.push({ ...place, kind, cause, reason: `${after.qualifiedName} ${why}.`, certainty: "RESOLVED" });
      };
      if (hasNewParameters) add("ARGUMENTS", await argumentMisfit(head, call));
      if (hasNewResult) add("TYPE", await resultMisfit(head, call));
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

/** The function whose list of arguments opens at an offset of a call's file. */
async function calleeAt(rows: Rows, { user, lines }: Call, open: number): Promise<SymbolRow | undefined> {
  const uses = usesOf(await rows.graph.outgoing([user.id], { kinds: ["CALLS"] })).filter(
    ({ site }) => offsetOf(lines, site) + site.name.length === open,
  );
  const [callee] = uses.length === 1 ? await rows.load(uses.map(({ edge }) => edge.to)) : [];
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
  const given = { text: results[0] ?? "", by: target };
  if (demand.member && (await lacksMember(rows, given, demand.member)))
    return `gives ${given.text}, which has no ${demand.member}`;
  if (demand.compared && cannotEqual(given, demand.compared))
    return `gives ${given.text}, which cannot be compared with ${demand.compared}`;
  const wanted = wantedBy(demand, user, callee);
  return wanted && (await conflicts(rows, given, wanted))
    ? `gives ${given.text}, where ${wanted.text} is needed`
    : null;
}

function wantedBy({ type, argument }: Demand, user: SymbolRow, callee: SymbolRow | undefined): WrittenType | undefined {
  if (type) return { text: type, by: user };
  return argument && callee ? parameterType(callee, argument.index) : undefined;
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
