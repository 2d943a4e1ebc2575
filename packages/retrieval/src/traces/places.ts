import {
  enclosingSymbol,
  type FileRef,
  fileId,
  type Graph,
  groupBy,
  type Lines,
  type SymbolRow,
} from "@codereach/model";
import { type Frame, locateFrames } from "./frames.js";

/** A frame that was found in the index. */
export interface Place extends FileRef {
  line: number;
  lines: Lines;
  /** The declaration around the line; absent at the top level. */
  symbol?: SymbolRow;
  /** The trace names a function of this file that lies elsewhere, so it comes from another version. */
  named?: SymbolRow;
}

/** Bounds the files read for one log. */
const MAX_FRAMES = 2000;

/** Frames that fit several files are told apart by their function and line, or else left out. */
export async function placesOf(graph: Graph, frames: readonly Frame[]): Promise<Map<Frame, Place>> {
  const located = await locateFrames(graph, frames.slice(0, MAX_FRAMES));
  const refs = [...located.values()].flat();
  const texts = await graph.texts(refs);
  const symbols = groupBy(await graph.reader.symbolsIn(refs), ({ repo, path }) => fileId(repo, path));

  const places = new Map<Frame, Place>();
  for (const [frame, files] of located) {
    const fitting = files.flatMap((file): Place[] => {
      const id = fileId(file.repo, file.path);
      const lines = texts.get(id);
      const own = (symbols.get(id) ?? []).filter(({ kind }) => kind !== "FILE");
      const namesakes = own.filter(({ name }) => name === frame.name);
      const moved = !namesakes.some(({ startLine, endLine }) => startLine <= frame.line && frame.line <= endLine);
      const named = moved && namesakes.length === 1 ? namesakes[0] : undefined;
      if (!lines || (frame.line > lines.count && !named)) return [];
      return [{ ...file, line: frame.line, lines, symbol: enclosingSymbol(own, frame.line), named }];
    });
    const [only, rival] = fitting.length > 1 ? fitting.filter(({ symbol }) => symbol?.name === frame.name) : fitting;
    if (only && !rival) places.set(frame, only);
  }
  return places;
}
