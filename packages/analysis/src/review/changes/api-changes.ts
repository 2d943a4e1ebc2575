import { byKeys, detailOf, groupBy, isUnknownKey, type KeyRow } from "@codereach/model";
import { handlerOf, isOffered, labelOfKey, serviceOf } from "../../graph/keys/endpoints.js";
import type { ApiChange } from "../result.js";
import { changedProviders } from "./changed-keys.js";
import type { Comparison, Side } from "./comparison.js";

/** What a client can tell apart. The name of a route's row holds no name of a parameter, and copies of a contract are one. */
const identityOf = (row: KeyRow): string =>
  JSON.stringify([row.role, row.kind, row.name, row.role === "serve" && detailOf(row).service]);

/** What stays the same when an endpoint only gets another address. */
function anchorOf(row: KeyRow): string {
  const handler = handlerOf(row);
  const place = typeof handler === "string" ? handler : `${row.path}:${row.site.line}`;
  return JSON.stringify([row.role, row.kind, place]);
}

function offeredIn(rows: readonly KeyRow[], { files }: Side): Map<string, KeyRow> {
  const isPublished = (row: KeyRow): boolean =>
    isOffered(row) && !isUnknownKey(row) && !detailOf(row).generated && files.get(row.path)?.role !== "TEST";
  return new Map(rows.filter(isPublished).map((row) => [identityOf(row), row]));
}

function changeOf(row: KeyRow, change: ApiChange["change"], before?: KeyRow): ApiChange {
  return {
    change,
    kind: row.kind.toUpperCase(),
    name: labelOfKey(row),
    formerName: before ? labelOfKey(before) : null,
    service: serviceOf(row).name,
    isContract: row.role === "declare",
    path: row.path,
    line: row.site.line,
  };
}

const ORDER: ApiChange["change"][] = ["REMOVED", "CHANGED", "ADDED"];

/** The endpoints and the parts of contracts that came, went or got another address. */
export async function apiChanges(comparison: Comparison): Promise<ApiChange[]> {
  const providers = await changedProviders(comparison);
  const [before, after] = [offeredIn(providers.before, comparison.base), offeredIn(providers.after, comparison.head)];
  const onlyIn = (one: Map<string, KeyRow>, other: Map<string, KeyRow>): KeyRow[] =>
    [...one].flatMap(([identity, row]) => (other.has(identity) ? [] : row));
  const added = groupBy(onlyIn(after, before), anchorOf);
  const changes = onlyIn(before, after).flatMap((old): ApiChange[] => {
    const heirs = added.get(anchorOf(old)) ?? [];
    const method = (row: KeyRow): string | undefined => row.name.split(" ")[0];
    const likeliest = [
      heirs.findIndex(({ name }) => name === old.name),
      heirs.findIndex((it) => method(it) === method(old)),
    ];
    const [heir] = heirs.splice(likeliest.find((index) => index >= 0) ?? 0, 1);
    // With the same name and handler, only the service is called something else.
    return heir ? (heir.name === old.name ? [] : [changeOf(heir, "CHANGED", old)]) : [changeOf(old, "REMOVED")];
  });
  return [...changes, ...[...added.values()].flat().map((row) => changeOf(row, "ADDED"))].sort(
    byKeys(
      ({ change }) => ORDER.indexOf(change),
      ({ service }) => service,
      ({ name }) => name,
      ({ path }) => path,
    ),
  );
}
