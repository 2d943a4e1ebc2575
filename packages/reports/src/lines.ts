import { type Certainty, counted, type FileRef, type FileRole, parseId, perObject } from "@codereach/model";
import { renderCaveats } from "./caveats.js";
import type { ShownAnswer, ShownPage, ShownSite, ShownSymbol } from "./shown.js";
import type { Style } from "./style.js";

const MAX_CODE = 160;

/** One line of text, however long or broken a name is. */
export function oneLine(text: string, most = MAX_CODE): string {
  const flat = text.replace(/(?<!\s)\s*[\r\n]\s*/g, " ");
  return flat.length > most ? `${flat.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : flat;
}

/** `path:line`, with the repository beside it when that is not the answer's own. */
export function renderPlace({ repo, path }: FileRef, line: number | null, home: string, style: Style): string {
  const place = style.path(line === null ? path : `${path}:${line}`);
  return repo === home ? place : `${place} (${repo})`;
}

/** `path:line` and its code; of a long line, the part around the name. */
export function renderSite(site: ShownSite, home: string, style: Style): string {
  const start = site.text.trim().length > MAX_CODE ? Math.max(site.column - 1 - MAX_CODE / 2, 0) : 0;
  const cut = site.text.slice(0, start).trim() === "" ? "" : "…";
  const code = site.text.slice(start, start + 1000).replace(/^[\udc00-\udfff]/, "");
  return `${renderPlace(site, site.line, home, style)}  ${cut}${oneLine(code.trim())}`;
}

export const isSameLine = (a: ShownSite, b: ShownSite | undefined): boolean =>
  a.line === b?.line && a.path === b.path && a.repo === b.repo;

type Named = Pick<ShownSymbol, "id" | "qualifiedName">;

const MAX_NAME = 120;
const isTitle = (name: string | undefined): boolean => /\s/.test(name ?? "");
const namesIn = ({ id }: Named): string[] => parseId(id)?.segments.map(({ name }) => name) ?? [];

/** A qualified name with " > " around the titles of tests. Of a long one, the end says the most. */
export const fullName = perObject((symbol: Named): string => {
  const names = namesIn(symbol);
  if (!names.some(isTitle)) return oneLine(symbol.qualifiedName);
  while (names.length > 1 && names.join(" > ").length > MAX_NAME) names.shift();
  return oneLine(names.join(" > "));
});

/** With the parameter types that tell overloads apart. */
export function exactName(symbol: Named): string {
  const parameters = parseId(symbol.id)?.segments.at(-1)?.parameters;
  return parameters ? `${fullName(symbol)}(${parameters.join(", ")})` : fullName(symbol);
}

/** `Outer.name`, without the tests around it. */
export const shortName = perObject((symbol: Named): string => {
  const [name, outer] = namesIn(symbol).reverse();
  if (name === undefined) return symbol.qualifiedName;
  return oneLine(outer === undefined || isTitle(outer) || isTitle(name) ? name : `${outer}.${name}`, 60);
});

export const nameOf = (symbol: ShownSymbol): string => (symbol.kind === "FILE" ? "top level" : fullName(symbol));

/** "method Context.json  src/context.ts:708". */
export function renderSymbol(symbol: ShownSymbol, home: string, style: Style): string {
  if (symbol.kind === "FILE") return `file ${renderPlace(symbol, null, home, style)}`;
  const place = renderPlace(symbol, symbol.startLine, home, style);
  return `${symbol.kind.toLowerCase()} ${style.name(exactName(symbol))}  ${place}`;
}

export const renderTotal = (page: ShownPage<unknown>, noun: string, plural?: string): string =>
  `${page.totalIsExact === false ? "at least " : ""}${counted(page.totalCount, noun, plural)}`;

const SECTIONS: Record<FileRole, string> = {
  PRODUCTION: "Production",
  GENERATED: "Generated code",
  DOCUMENT: "Other",
  OTHER: "Other",
  EXAMPLE: "Examples",
  TEST: "Tests",
};

export const sectionOf = ({ role, certainty }: { role: FileRole; certainty?: Certainty }): string =>
  certainty === "POSSIBLE" ? "Possible: same name, not resolved" : SECTIONS[role];

/** The lines of each item, with a heading wherever its section differs from the last one's. */
export function inSections<Item>(
  items: readonly Item[],
  section: (item: Item) => string,
  render: (item: Item, previous: Item | undefined) => string[],
  style: Style,
): string[] {
  const lines: string[] = [];
  let open: string | undefined;
  for (const [at, item] of items.entries()) {
    const title = section(item);
    if (title !== open) lines.push("", style.heading(title));
    for (const line of render(item, title === open ? items[at - 1] : undefined)) lines.push(line);
    open = title;
  }
  return lines;
}

export function withCaveats(lines: readonly string[], { caveats }: ShownAnswer, style: Style): string {
  return [...lines, ...(caveats.length > 0 ? ["", renderCaveats(caveats, style)] : [])].join("\n");
}
