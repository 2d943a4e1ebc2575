import { counted, groupBy, listSome, type SymbolId, type SymbolRow, unique } from "@codereach/model";
import { isRoute, isSameRoute } from "../graph/keys/routes.js";
import type { SchemaChanges } from "./migrations-and-contracts.js";
import type { WithdrawnApi } from "./published.js";
import { type ApiChange, isProven, type Review, type Risk, type SymbolChange, subjectOf } from "./result.js";

/** A call, on a line that did not change, of something whose types did. */
export interface UncheckedCall {
  place: string;
  user: SymbolId;
  target: SymbolId;
}

type Verdict = Pick<Review, "risk" | "reasons" | "riskySymbols">;

type Facts = Omit<Review, keyof Verdict | "caveats"> & {
  /** Of something with other parameter types. Calls that a test runs are left out. */
  uncheckedCalls: UncheckedCall[];
  /** The same, of something that gives or throws something else. */
  uncheckedResults: UncheckedCall[];
  withdrawnApi: WithdrawnApi;
  schemas: SchemaChanges;
  /** What production code served at an address and no longer does. */
  withdrawnRoutes: ApiChange[];
};

/** From this many dependents outside tests on, a function counts as widely used. */
const WIDELY_USED = 5;
const WIDE_REACH = 50;

const nameOf = (change: SymbolChange): string => (change.before ?? subjectOf(change)).qualifiedName;

const withdrawsRoute = ({ isPublic, before, after }: SymbolChange): boolean =>
  isPublic && before !== null && isRoute(before) && !(after && isSameRoute(before, after));

/** The changed functions that no test reaches, and that many symbols outside tests depend on. */
function widelyUsedUntested({ untested, reach }: Facts): SymbolRow[] {
  const users = groupBy(
    reach.filter((it) => !it.isTest),
    (it) => it.path.at(-1)?.id,
  );
  return untested.filter(({ id }) => (users.get(id)?.length ?? 0) >= WIDELY_USED);
}

const namesOf = (symbols: SymbolRow[]): string => listSome(symbols.map(({ qualifiedName }) => qualifiedName));
const idsOf = (changes: SymbolChange[]): SymbolId[] => changes.map((change) => subjectOf(change).id);

const callsOfRetyped = (calls: UncheckedCall[], what: string): string | false =>
  calls.length > 0 &&
  `${what} changed, but ${counted(calls.length, "call")} stayed the same and no test runs ${calls.length > 1 ? "them" : "it"}: ${listSome(unique(calls.map(({ place }) => place)))}.`;

const naming = (names: string[], sentence: string): string | false =>
  names.length > 0 && `${sentence}: ${listSome(names)}.`;

interface RiskRule {
  rule: string;
  risk: Risk;
  /** False when the rule does not apply. */
  reason(facts: Facts): string | false;
  /** The changed symbols that the reason is about. */
  symbols?(facts: Facts): SymbolId[];
}

/** Gravest first. */
const RISK_RULES: RiskRule[] = [
  {
    rule: "broken",
    risk: "HIGH",
    symbols: ({ broken }) => idsOf(broken.filter(isProven).map(({ cause }) => cause)),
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
    symbols: ({ broken }) => idsOf(broken.map(({ cause }) => cause)),
    reason({ broken }) {
      const possible = broken.filter((breakage) => !isProven(breakage));
      return possible.length > 0 && `${counted(possible.length, "use")} may be broken.`;
    },
  },
  {
    rule: "destructive-migration",
    risk: "MEDIUM",
    reason: ({ schemas }) => naming(schemas.destructive, "A table or a column is dropped, renamed or emptied"),
  },
  {
    rule: "migration",
    risk: "MEDIUM",
    reason: ({ schemas }) => naming(schemas.migrations, "The database's schema changes"),
  },
  {
    rule: "contract",
    risk: "MEDIUM",
    reason: ({ schemas }) => naming(schemas.contracts, "A contract that clients rely on changed"),
  },
  {
    rule: "route",
    risk: "MEDIUM",
    symbols: ({ changes }) => idsOf(changes.filter(withdrawsRoute)),
    reason: ({ withdrawnRoutes }) =>
      naming(
        withdrawnRoutes.map(({ formerName, name }) => formerName ?? name),
        "An endpoint is removed or has another address",
      ),
  },
  {
    rule: "public-api",
    risk: "MEDIUM",
    symbols: ({ withdrawnApi }) => idsOf(withdrawnApi.changes),
    reason: ({ withdrawnApi: { changes, reExports } }) =>
      naming([...changes.map(nameOf), ...reExports], "Public API is removed, renamed or needs other arguments"),
  },
  {
    rule: "parameter-types",
    risk: "MEDIUM",
    symbols: ({ uncheckedCalls }) => uncheckedCalls.map(({ target }) => target),
    reason: ({ uncheckedCalls }) => callsOfRetyped(uncheckedCalls, "The type of a parameter"),
  },
  {
    rule: "result-types",
    risk: "MEDIUM",
    symbols: ({ uncheckedResults }) => uncheckedResults.map(({ target }) => target),
    reason: ({ uncheckedResults }) => callsOfRetyped(uncheckedResults, "What a function returns or throws"),
  },
  {
    rule: "untested",
    risk: "MEDIUM",
    symbols: (facts) => widelyUsedUntested(facts).map(({ id }) => id),
    reason(facts) {
      const exposed = widelyUsedUntested(facts);
      return exposed.length > 0 && `No test reaches changed code that is widely used: ${namesOf(exposed)}.`;
    },
  },
  {
    rule: "wide-reach",
    risk: "MEDIUM",
    symbols: ({ reach }) => reach.flatMap(({ path }) => path.at(-1)?.id ?? []),
    reason({ reach, tests }) {
      const { length } = reach.filter((it) => !it.isTest);
      return (
        length >= WIDE_REACH && tests.length === 0 && `The change reaches ${counted(length, "symbol")} and no test.`
      );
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
      return paths.length > 0 && `Settings, scripts or data changed, which are not analysed: ${listSome(paths)}.`;
    },
  },
];

export function assessRisk(facts: Facts): Verdict {
  const applying = RISK_RULES.flatMap((each) => {
    const message = each.reason(facts);
    return message ? [{ ...each, message }] : [];
  });
  return {
    risk: applying[0]?.risk ?? "NONE",
    reasons: applying.map(({ rule, risk, message }) => ({ rule, risk, message })),
    riskySymbols: unique(applying.flatMap(({ symbols }) => symbols?.(facts) ?? [])),
  };
}
