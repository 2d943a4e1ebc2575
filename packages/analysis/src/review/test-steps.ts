import {
  type Certainty,
  type EdgeRow,
  folderOf,
  groupBy,
  pathBelow,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { isType } from "../containment.js";
import { ownerOf } from "./inheritance.js";
import type { Rows } from "./rows.js";

/** `user` can make `used` run. */
export interface Step {
  used: SymbolId;
  user: SymbolId;
  certainty: Certainty;
  /** Set where the step is no use in the source, and so adds nothing to the distance. */
  through?: "dispatch" | "owner" | "set-up";
}

export const isTestCase = ({ kind, modifiers }: SymbolRow): boolean => kind === "TEST" && !modifiers.includes("suite");

/** Methods that Go's standard library calls through its own interfaces, which no graph of a repository holds. */
const GO_LIBRARY_METHODS =
  /^(String|Error|Unwrap|Is|As|Format|ServeHTTP|RoundTrip|Read|ReadFrom|Write|WriteTo|WriteString|WriteHeader|Header|Flush|Hijack|Close|Seek|Open|Len|Less|Swap|Push|Pop|Scan|Value|Deadline|Done|Err|(Unm|M)arshal\w+)$/;
const RUNTIME_METHODS = /^(__\w+__|toString|toJSON|valueOf|then|equals|hashCode|\[.*\])$/;
const SET_UP = /^(setUp|tearDown|setup_|teardown_|asyncSetUp|asyncTearDown|TestMain$)/;

/** Every way in which something else can make these symbols run. Types count only for `changed` symbols. */
export async function stepsFrom(rows: Rows, frontier: SymbolRow[], changed: ReadonlySet<SymbolId>): Promise<Step[]> {
  const ids = frontier.map(({ id }) => id);
  const methods = frontier.filter(({ kind }) => kind === "METHOD" || kind === "FIELD").map(({ id }) => id);
  const [incoming, overriding] = await Promise.all([
    rows.graph.incoming(ids, { kinds: ["CALLS", "REFERENCES", "EXTENDS", "IMPORTS"] }),
    rows.graph.outgoing(methods, { kinds: ["OVERRIDES"] }),
  ]);
  const runs = (edge: EdgeRow): boolean =>
    edge.sites.some(({ form }) => {
      if (form === "type") return changed.has(edge.to) && edge.kind !== "IMPORTS";
      return edge.kind === "IMPORTS" || (form !== "import" && form !== "export");
    });
  const usesOf = groupBy(incoming.filter(runs), (edge) => edge.to);
  const overriddenBy = groupBy(overriding, (edge) => edge.from);
  const steps: Step[] = [];
  for (const symbol of frontier) {
    const used = symbol.id;
    const uses = usesOf.get(used) ?? [];
    const overridden = overriddenBy.get(used) ?? [];
    for (const edge of uses) steps.push({ used, user: edge.from, certainty: "RESOLVED" });
    for (const edge of overridden.filter(({ resolution }) => resolution === "resolved")) {
      steps.push({ used, user: edge.to, certainty: "DISPATCH", through: "dispatch" });
    }
    for (const test of await testsSetUpBy(rows, symbol)) {
      steps.push({ used, user: test.id, certainty: "RESOLVED", through: "set-up" });
    }
    const owner = await runsWithOwner(rows, symbol, uses.length > 0, overridden);
    if (owner) steps.push({ used, through: "owner", ...owner });
  }
  return steps;
}

/** What runs with no use in the source runs for whoever has the class, function or module around it. */
async function runsWithOwner(
  rows: Rows,
  symbol: SymbolRow,
  isUsed: boolean,
  overridden: EdgeRow[],
): Promise<Pick<Step, "user" | "certainty"> | undefined> {
  const parent = rows.symbol(symbol.parent);
  if (!parent || symbol.kind === "TEST") return undefined;
  const type = await ownerOf(rows, symbol);
  if (type) {
    if (symbol.kind === "CONSTRUCTOR") return { user: type.id, certainty: "RESOLVED" };
    const isCalledFromOutside =
      overridden.some(({ resolution }) => resolution !== "resolved") ||
      (symbol.path.endsWith(".go") ? GO_LIBRARY_METHODS : RUNTIME_METHODS).test(symbol.name) ||
      (!isUsed && overridden.length === 0 && symbol.modifiers.includes("decorated"));
    return isCalledFromOutside && !isType(symbol) ? { user: type.id, certainty: "POSSIBLE" } : undefined;
  }
  if (parent.kind === "FILE" || parent.kind === "NAMESPACE") {
    const runsOnLoad = symbol.modifiers.includes("entry") && symbol.name === "init";
    const isRegistered = !isUsed && symbol.modifiers.includes("decorated") && rows.file(symbol)?.role !== "TEST";
    return runsOnLoad || isRegistered
      ? { user: parent.id, certainty: runsOnLoad ? "RESOLVED" : "POSSIBLE" }
      : undefined;
  }
  return isUsed && overridden.every(({ resolution }) => resolution === "resolved")
    ? undefined
    : { user: parent.id, certainty: "POSSIBLE" };
}

/** The tests that a runner runs this symbol for: those of a suite, a class, a file, a package or a folder. */
async function testsSetUpBy(rows: Rows, symbol: SymbolRow): Promise<SymbolRow[]> {
  const isGo = symbol.path.endsWith(".go");
  if (rows.file(symbol)?.role !== "TEST" && !(isGo && symbol.kind === "FILE")) return [];
  const isHook = symbol.kind !== "TEST" && (symbol.modifiers.includes("entry") || SET_UP.test(symbol.name));
  const scope = isHook ? rows.symbol(symbol.parent) : symbol;
  if (!scope || !(scope.kind === "FILE" || scope.kind === "TEST" || isType(scope))) return [];
  if (scope.kind !== "FILE") {
    // A class's hook runs for its subclasses too, which the steps from the class find.
    if (isHook) return [scope];
    return (await rows.loadFiles([scope])).filter(
      (it) => it.kind === "TEST" && rows.ancestors(it).some(({ id }) => id === scope.id),
    );
  }
  const isConftest = scope.name === "conftest.py";
  const below = isConftest ? await rows.listing(scope.repo) : [];
  const files = isConftest
    ? below.filter(({ path, role }) => role === "TEST" && path.endsWith(".py") && pathBelow(folderOf(scope.path), path))
    : await rows.namespaceOf(scope);
  return (await rows.loadFiles(files)).filter(isTestCase);
}
