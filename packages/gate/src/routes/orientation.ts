import { USUAL_OVERVIEW_ITEMS } from "@codereach/analysis";
import { hotspotsOf, overviewOf, ownershipOf } from "@codereach/analysis/orientation/index";
import type { Caveat } from "@codereach/model";
import { areaFields, firstOf, renderHotspots, renderOverview, renderOwnership } from "@codereach/reports";
import { fitList, onlyCaveats, SAID } from "../budgeted-lists.js";
import { placeNamedIn } from "../named-places.js";
import { type Asking, isMiss, type Miss, type Serve } from "../route-context.js";
import { symbolIn } from "../subjects.js";
import { ABOUT_TESTS } from "../topic-words.js";
import { aboutPlace, namesOnlyPlace } from "./areas.js";

const USUAL_ROWS = 15;

/** A list that ends at its usual length says so, as one does that the budget ends. */
const beyondUsual = (total: number, command: string): Caveat[] =>
  total > USUAL_ROWS
    ? [{ code: "TRUNCATED", message: `At most ${USUAL_ROWS} of ${total} are listed. Page through \`${command}\`.` }]
    : [];

/** A question about the tests gets only their part of it. */
export const overview: Serve = async (asking, { head }) => {
  const { repo, sections: all, caveats } = await overviewOf(asking.scope, USUAL_OVERVIEW_ITEMS);
  const isAboutTests = ABOUT_TESTS.test(head) && !/,| and /.test(asking.request);
  const sections = all.filter(({ topic }) => !isAboutTests || topic === "TESTS");
  if (isAboutTests && sections.length === 0) return onlyCaveats(asking, caveats);
  const total = Math.max(0, ...sections.map(({ items }) => items.length));
  return fitList(asking, { total, caveats, remedy: "run `overview`" }, (count) =>
    renderOverview({ repo, sections: sections.map((it) => ({ ...it, items: it.items.slice(0, count) })), ...SAID }),
  );
};

async function ownedIn(asking: Asking, phrase: string): Promise<(Pick<Asking, "scope"> & { target: string }) | Miss> {
  const named = namesOnlyPlace(phrase) ? undefined : await symbolIn(asking, phrase);
  const symbol = named && !isMiss(named) ? named.symbols[0] : undefined;
  if (symbol) return { scope: asking.scope, target: symbol.id };
  const place = await placeNamedIn(asking, phrase);
  return isMiss(place) ? place : { scope: place.scope, target: `/${place.path}` };
}

export const owners: Serve = async (asking, { subject }) => {
  const owned = await ownedIn(asking, subject);
  if (isMiss(owned)) return owned;
  const found = await ownershipOf(asking, owned.scope, owned.target);
  const all = Math.max(found.authors.length, found.owners.length);
  const caveats = [...beyondUsual(all, "owners"), ...found.caveats];
  return fitList(asking, { total: Math.min(all, USUAL_ROWS), caveats, remedy: "page through `owners`" }, (count) =>
    renderOwnership({
      ...areaFields(found),
      symbol: found.symbol,
      owners: firstOf(found.owners, count),
      authors: firstOf(found.authors, count),
      ...SAID,
    }),
  );
};

export const hotspots = aboutPlace(async (asking, { scope, path }) => {
  const found = await hotspotsOf(asking, scope, path);
  const list = {
    total: Math.min(found.hotspots.length, USUAL_ROWS),
    caveats: [...beyondUsual(found.hotspots.length, "hotspots"), ...found.caveats],
    remedy: "page through `hotspots`",
  };
  return fitList(asking, list, (count) =>
    renderHotspots({
      ...areaFields(found),
      commitsRead: found.commitsRead,
      hotspots: firstOf(found.hotspots, count),
      ...SAID,
    }),
  );
}, true);
