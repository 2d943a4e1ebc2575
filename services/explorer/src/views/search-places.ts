import type { ExplorerAskQuery } from "@codereach/operations";

interface Part {
  text: string;
  place?: { repo: string; path: string; line?: number };
}

/** `path:line`, perhaps with a range, with a repository before it or in brackets after it. */
const PLACE = /(?<=^|[\s(])(?:([\w.-]+):)?([^\s:"'`]*[./][^\s:()"'`]+):(\d+)(?:[-–]\d+)?(?: \(([\w./-]+)\))?/g;
/** A line that is listed below the name of its file. */
const NUMBERED = /^( *)(\d+)(?=[:\s-]|$)/;

/** Cuts an answer's text into parts, of which those that name a place become links. Its notes are shown apart. */
export function placesIn({ text, slices, describes, caveats }: ExplorerAskQuery["ask"]): Part[] {
  const repos = new Set(describes.map(({ repo }) => repo));
  const repoOf = (path: string, ...named: (string | undefined)[]): string =>
    named.find((name) => name && repos.has(name)) ??
    slices.find((slice) => slice.path === path)?.repo ??
    describes[0]?.repo ??
    "";
  let file: Part["place"];

  function partsOf(line: string): Part[] {
    const [numbered, indent = "", number = ""] = NUMBERED.exec(line) ?? [];
    if (numbered && file)
      return [
        { text: indent },
        { text: number, place: { ...file, line: Number(number) } },
        { text: line.slice(numbered.length) },
      ];
    const [name = "", other] = line.replace(/^[\s#]*/, "").split(/[ ()]+/);
    const slice = slices.find(
      ({ repo, path }) => (name === path && (!repos.has(other ?? "") || other === repo)) || name === `${repo}:${path}`,
    );
    if (slice) {
      file = { repo: slice.repo, path: slice.path };
      return [{ text: line, place: { ...file, line: slice.startLine } }];
    }
    const parts: Part[] = [];
    let end = 0;
    for (const { 0: whole, 1: before, 2: path = "", 3: at, 4: after, index } of line.matchAll(PLACE)) {
      file = { repo: repoOf(path, before, after), path };
      parts.push({ text: line.slice(end, index) }, { text: whole, place: { ...file, line: Number(at) } });
      end = index + whole.length;
    }
    return [...parts, { text: line.slice(end) }];
  }
  const lines = text.split("\n").filter((line) => !caveats.some(({ message }) => line.endsWith(message)));
  return lines.flatMap((line) => [...partsOf(line), { text: "\n" }]);
}
