import { useEffect, useState } from "react";

/** A run of one line, with the classes that colour it. */
export type Token = [text: string, classes: string];

/** The tokens of each line, once they are ready. None for a language that the highlighter does not know. */
export function useTokens(lines: readonly string[], path: string): Token[][] {
  const [done, setDone] = useState<{ lines: readonly string[]; tokens: Token[][] }>();
  useEffect(() => {
    const worker = new Worker("/assets/highlight.js", { type: "module" });
    worker.onmessage = ({ data }) => setDone({ lines, tokens: data });
    worker.postMessage({ text: lines.join("\n"), extension: path.slice(path.search(/[^./]*$/)) });
    return () => worker.terminate();
  }, [lines, path]);
  return done?.lines === lines ? done.tokens : NONE;
}

const NONE: Token[][] = [];
