import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { byKeys, Graph, type Store } from "@codereach/model";

export interface Spot {
  path: string;
  line: number;
}

/** Lines that are one call statement inside a function, in production files spread evenly from small to large. */
export async function spotsToEdit(store: Store, repo: string, count: number): Promise<Spot[]> {
  const [{ current }] = await store.repositories([repo]);
  const pin = { repo, generation: current!.number, overlay: null };
  const graph = new Graph(store, {
    repositories: [{ ...pin, snapshot: current!, dirty: false, stalePaths: [] }],
    caveats: [],
  });
  const files = (await graph.reader.files(repo)).filter(({ role }) => role === "PRODUCTION");
  const spots: Spot[] = [];
  for (const file of files.sort(
    byKeys(
      (it) => it.bytes,
      (it) => it.path,
    ),
  )) {
    const [lines] = (await graph.readTexts([file])).values();
    const calls = (await graph.edgesIn([file], { kinds: ["CALLS"] })).flatMap(({ resolution, sites }) =>
      resolution === "resolved" ? sites.map(({ line }) => line) : [],
    );
    // Where statements end in a semicolon, a line without one is continued, as a prototype is by a macro that annotates it.
    const isContinued = (line: number) =>
      /[,(=>\\]\s*$/.test(lines.line(line)) || (lines.line(line + 1).endsWith(";") && /[\w)]$/.test(lines.line(line)));
    const isStatement = (line: number) => /^\s+\w[\w.]*\([^()]*\);?$/.test(lines.line(line)) && !isContinued(line - 1);
    const line = calls
      .sort((a, b) => a - b)
      .find((at) => isStatement(at) && !/^\s*(super|this)\(/.test(lines.line(at)));
    if (line) spots.push({ path: file.path, line });
  }
  if (spots.length === 0) throw new Error("The checkout has no call statement to edit.");
  return Array.from({ length: count }, (_, index) => spots[Math.floor(((index + 0.5) * spots.length) / count)]);
}

/** Writes the statement twice, which adds a call and moves everything below it. */
export function repeatLine(folder: string, { path, line }: Spot) {
  const lines = readFileSync(join(folder, path), "utf8").split("\n");
  writeFileSync(join(folder, path), lines.toSpliced(line, 0, lines[line - 1]).join("\n"));
}
