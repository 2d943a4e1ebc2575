import { counted, listSome, unique } from "@codereach/model";
import { isSameRoute } from "../graph/keys/routes.js";
import { acceptsOldCalls } from "./broken/argument-fit.js";
import { isProven, type Review, type Risk, type RiskReason, type SymbolChange, subjectOf } from "./result.js";

type Facts = Omit<Review, "risk" | "reasons" | "caveats"> & {
  /** Calls, on lines that did not change, of something whose parameters' types did. */
  uncheckedCalls: number;
  /** The same, of something that gives or throws something else. */
  uncheckedResults: number;
  withdrawnExports: string[];
};

const WIDE_REACH = 50;

const nameOf = (change: SymbolChange): string => (change.before ?? subjectOf(change)).qualifiedName;

function withdrawsApi({ isPublic, implied, kinds, before, after }: SymbolChange): boolean {
  if (!isPublic || implied || !before) return false;
  if (after && isSameRoute(before, after)) return false;
  return !after?.exported || kinds.includes("RENAMED") || !acceptsOldCalls(before.overloads, after.overloads);
}

/** Gravest first. Each gives its reason, or nothing when it does not apply. */
const RISK_RULES: { rule: string; risk: Risk; reason(facts: Facts): string | false }[] = [
  {
    rule: "broken",
    risk: "HIGH",
    reason({ broken }) {
      const proven = broken.filter(isProven);
      const files = unique(proven.map(({ site }) => `${site.repo}:${site.path}`));
      return (
        proven.length > 0 && `The change breaks ${counted(proven.length, "use")} in ${counted(files.length, "file")}.`
      );
    },
  },
  {
    rule: "not-analysed",
    risk: "UNKNOWN",
    reason({ notAnalysed }) {
      const paths = notAnalysed.filter((file) => file.nature === "CODE").map((file) => file.path);
      return paths.length > 0 && `Code changed that could not be analysed: ${listSome(paths)}.`;
    },
  },
  {
    rule: "possibly-broken",
    risk: "MEDIUM",
    reason({ broken }) {
      const possible = broken.filter((breakage) => !isProven(breakage));
      return possible.length > 0 && `${counted(possible.length, "use")} may be broken.`;
    },
  },
  {
    rule: "public-api",
    risk: "MEDIUM",
    reason({ changes, withdrawnExports }) {
      const withdrawn = [...changes.filter(withdrawsApi).map(nameOf), ...withdrawnExports];
      return withdrawn.length > 0 && `Public API is removed, renamed or needs other arguments: ${listSome(withdrawn)}.`;
    },
  },
  {
    rule: "parameter-types",
    risk: "MEDIUM",
    reason: ({ uncheckedCalls }) =>
      uncheckedCalls > 0 && `Parameter types changed under ${counted(uncheckedCalls, "call")} that did not.`,
  },
  {
    rule: "result-types",
    risk: "MEDIUM",
    reason: ({ uncheckedResults }) =>
      uncheckedResults > 0 &&
      `What is returned or thrown changed under ${counted(uncheckedResults, "call")} that did not.`,
  },
  {
    rule: "untested",
    risk: "MEDIUM",
    reason({ untested, reach }) {
      const used = new Set(reach.filter((it) => !it.isTest).map((it) => it.path.at(-1)?.id));
      const exposed = untested.filter((symbol) => used.has(symbol.id)).map((symbol) => symbol.qualifiedName);
      return exposed.length > 0 && `No test reaches changed code that other code uses: ${listSome(exposed)}.`;
    },
  },
  {
    rule: "wide-reach",
    risk: "MEDIUM",
    reason({ reach }) {
      const { length } = reach.filter((it) => !it.isTest);
      return length >= WIDE_REACH && `The change reaches ${counted(length, "symbol")} outside tests.`;
    },
  },
  {
    rule: "code-changed",
    risk: "LOW",
    reason({ changes }) {
      const own = changes.filter((change) => !change.implied);
      return own.length > 0 && `${counted(own.length, "symbol")} changed: ${listSome(own.map(nameOf))}.`;
    },
  },
  {
    rule: "configuration",
    risk: "LOW",
    reason({ notAnalysed }) {
      const paths = notAnalysed.filter((file) => file.nature === "CONFIGURATION").map((file) => file.path);
      return paths.length > 0 && `Settings or data changed, which are not analysed: ${listSome(paths)}.`;
    },
  },
];

export function assessRisk(facts: Facts): { risk: Risk; reasons: RiskReason[] } {
  const reasons = RISK_RULES.flatMap(({ rule, risk, reason }) => {
    const message = reason(facts);
    return message ? [{ rule, risk, message }] : [];
  });
  return { risk: reasons[0]?.risk ?? "NONE", reasons };
}
