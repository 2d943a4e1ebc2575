import { type Breakage, type BreakageKind, isProven, type Review, subjectOf } from "@codereach/analysis/review/result";
import { hashOf, type SymbolRow } from "@codereach/model";
import { clip, labelOf, nameOfApiChange, ownerOfApiChange, placeOf } from "./wording.js";

const RULES: Record<BreakageKind | "UNTESTED" | "NOT_ANALYSED" | "API", { id: string; level: string; text: string }> = {
  UNRESOLVED: { id: "unresolved-use", level: "error", text: "A use that resolved before the change no longer does." },
  ARGUMENTS: { id: "arguments-do-not-fit", level: "error", text: "A call no longer fits the parameters." },
  IMPLEMENTATION: { id: "missing-implementation", level: "error", text: "A type no longer matches its supertype." },
  VISIBILITY: { id: "hidden-member", level: "error", text: "A changed modifier no longer allows this use." },
  TYPE: { id: "type-does-not-fit", level: "error", text: "A changed type no longer fits this use." },
  UNTESTED: { id: "untested-change", level: "note", text: "No test reaches this changed code." },
  NOT_ANALYSED: { id: "not-analysed", level: "warning", text: "Changed code could not be analysed." },
  API: { id: "api-change", level: "note", text: "An endpoint was added, removed or given another address." },
};

/** GitHub shows no more of one run. */
const MAX_RESULTS = 5000;

/** In a SARIF message, square brackets make a link and braces a placeholder. */
const message = (text: string) => ({
  text: clip(text, 1000)
    .replace(/[[\]\\]/g, "\\$&")
    .replace(/[{}]/g, "$&$&"),
});

const location = (path: string, region: object) => ({
  physicalLocation: {
    artifactLocation: { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" },
    region,
  },
});

const atName = ({ path, nameLine, nameColumn }: SymbolRow) =>
  location(path, { startLine: nameLine, startColumn: nameColumn });

/** A review as SARIF 2.1.0. A use in another repository is reported at the change that breaks it. */
export function reviewSarif(review: Review): string {
  const seen = new Map<string, number>();
  const result = (rule: keyof typeof RULES, text: string, where: object, identity: string[], more: object = {}) => {
    // Line numbers stay out of the fingerprint, so that an alert outlives edits around it.
    const fingerprint = hashOf([rule, ...identity].join("\n"));
    const ordinal = (seen.get(fingerprint) ?? 0) + 1;
    seen.set(fingerprint, ordinal);
    const { id: ruleId, level } = RULES[rule];
    const partialFingerprints = { "codereach/v1": `${fingerprint}:${ordinal}` };
    return {
      ruleId,
      ruleIndex: Object.keys(RULES).indexOf(rule),
      level,
      message: message(text),
      locations: [where],
      partialFingerprints,
      ...more,
    };
  };
  const breakage = (it: Breakage) => {
    const { kind, site, cause, user, reason } = it;
    const identity = [user.id, subjectOf(cause).id, site.text.trim()];
    const level = isProven(it) ? "error" : "warning";
    if (site.repo !== review.repo) {
      const where = cause.after ? atName(cause.after) : location(subjectOf(cause).path, { startLine: 1 });
      return result(kind, `${reason} It is used at ${placeOf(review.repo, site, site.line)}.`, where, identity, {
        level,
      });
    }
    const region = { startLine: site.line, startColumn: site.column, snippet: { text: site.text.slice(0, 1000) } };
    const related = cause.after
      ? { relatedLocations: [{ id: 1, ...atName(cause.after), message: message("The change.") }] }
      : {};
    return result(kind, reason, location(site.path, region), identity, { level, ...related });
  };
  const results = [
    ...review.broken.map(breakage),
    ...review.notAnalysed
      .filter(({ nature, status }) => nature === "CODE" && status !== "REMOVED")
      .map(({ path, reason }) =>
        result("NOT_ANALYSED", `This file was not analysed. ${reason}`, location(path, { startLine: 1 }), [path]),
      ),
    ...review.untested.map((it) => result("UNTESTED", `No test reaches ${labelOf(it)}.`, atName(it), [it.id])),
    ...review.apiChanges.map((it) => {
      const where = location(it.path, { startLine: it.change === "REMOVED" ? 1 : it.line });
      const text = `The API has a change: ${it.change.toLowerCase()} ${nameOfApiChange(it)} (${ownerOfApiChange(it)}).`;
      return result("API", text, where, [it.change, it.service, it.name]);
    }),
  ];
  const notes = [
    ...review.caveats.map((caveat) => caveat.message),
    ...(results.length > MAX_RESULTS ? [`Only the first ${MAX_RESULTS} of ${results.length} results are listed.`] : []),
  ];
  const rules = Object.values(RULES).map(({ id, level, text }) => ({
    id,
    shortDescription: { text },
    defaultConfiguration: { level },
  }));
  const run = {
    tool: { driver: { name: "codereach", rules } },
    columnKind: "utf16CodeUnits",
    results: results.slice(0, MAX_RESULTS),
    invocations: [
      {
        executionSuccessful: true,
        toolExecutionNotifications: notes.map((note) => ({ level: "note", message: message(note) })),
      },
    ],
    properties: { risk: review.risk, base: review.base.commit, head: review.head.commit },
  };
  return JSON.stringify(
    { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] },
    null,
    2,
  );
}
