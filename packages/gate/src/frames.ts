import { unescape as percentDecoded } from "node:querystring";
import { type FileRef, type Graph, groupBy, isPlainFile, unique } from "@codereach/model";

/** A place in the source, as a stack trace or a compiler names it. */
export interface Frame {
  /** As printed, with forward slashes; for Java, the package's folders and the file. */
  path: string;
  line: number;
  /** The function, where the trace names it. */
  name?: string;
}

/** Longer lines are data, not frames; the bound also keeps matching linear. */
const MAX_FRAME_LINE = 500;
const SOURCE = String.raw`\.(?:[cm]?[jt]sx?|py|java|go)`;
/** Only a path that starts at a root is trusted to hold spaces. */
const ROOTED = String.raw`(?:\/?[A-Za-z]:[\\/]|\/)[^:]*?`;

const FRAME_FORMS: readonly RegExp[] = [
  /^\s*File "(?<path>[^"]+)", line (?<line>\d+)(?:, in (?<name>\S+))?/,
  /^\s*(?:at )?(?:\S*\/)?(?<owner>[\w$.]+)\.(?<name>[\w$<>]+)\((?<path>[\w$]+\.java):(?<line>\d+)\)/,
  /^\s+(?:Caused by: )?[\w$.]+ at (?<path>[\w$]+\.java):(?<line>\d+)$/,
  /^\s*(?:at )?(?:async |new )?(?<name>[^\s(]+)(?: \[as [^\]]+\])? \((?<path>[^()]+):(?<line>\d+):\d+\)/,
  new RegExp(String.raw`^\s*(?:❯|at|test at|location:) (?:(?<name>[^\s/]+) )?'?(?<path>\S.*?${SOURCE}):(?<line>\d+)`),
  new RegExp(
    String.raw`^\s*(?:\[ERROR\] |Error Trace:\s+|vet: )?(?<path>(?:${ROOTED}|\S+?)${SOURCE})(?::\[?|\()(?<line>\d+)(?:: in (?<name>\S+))?`,
  ),
  /^\s*(?:at )?(?:async )?(?<path>node:[\w/]+):(?<line>\d+):\d+/,
];

export function parseFrame(text: string): Frame | null {
  const head = text.slice(0, MAX_FRAME_LINE);
  if (!/[:( ]\[?\d/.test(head)) return null;
  for (const form of FRAME_FORMS) {
    const { path, line, name, owner } = form.exec(head)?.groups ?? {};
    if (!path) continue;
    const folders = owner ? owner.split(".").slice(0, -1) : [];
    const file = (path.startsWith("file://") ? percentDecoded(path.slice("file://".length)) : path).replaceAll(
      "\\",
      "/",
    );
    return { path: [...folders, file].join("/"), line: Number(line), name: name?.split(".").at(-1) };
  }
  return null;
}

const INSTALLED = /^.*(?:\/(?:site|dist)-packages|(?:^|\/)node_modules|\/pkg\/mod)\//;
const RUNTIME =
  /^(?:node:|internal\/|<|(?:java|javax|jdk|sun|junit|org\/(?:junit|testng|opentest4j|gradle|apache\/maven))\/)|\/lib\/python\d|\/python[\d.-]*\/lib\/|\/go[\d.-]*\/(?:libexec\/)?src\/[^./]+\//i;

/** Whether a frame lies in an installed package or in the language's own library. */
export const isForeign = ({ path }: Frame): boolean => INSTALLED.test(path) || RUNTIME.test(path);

const segmentsOf = (path: string): string[] => path.split("/").filter((segment) => segment && !/^\.\.?$/.test(segment));

/** How many last segments two paths share; 0 unless that is enough to take them for one file. */
function likeness(printed: readonly string[], indexed: readonly string[], installed: boolean): number {
  let shared = 0;
  while (shared < indexed.length && printed.at(-1 - shared) === indexed.at(-1 - shared)) shared++;
  if (shared === printed.length) return shared;
  return shared >= 2 || (shared === indexed.length && !installed) ? shared : 0;
}

const MAX_NAMESAKES = 5000;

/**
 * The indexed files that each frame could lie in, judged by the end of its path, since traces come from other machines.
 * A frame of an installed package matches a repository that holds that package's source.
 */
export async function locateFrames(graph: Graph, frames: readonly Frame[]): Promise<Map<Frame, FileRef[]>> {
  const baseOf = ({ path }: Frame): string => segmentsOf(path).at(-1) ?? "";
  const named = await graph.reader.symbolsNamed(unique(frames.map(baseOf)), MAX_NAMESAKES);
  const files = groupBy(
    named.filter((symbol) => symbol.kind === "FILE" && !isPlainFile(symbol)),
    ({ name }) => name,
  );
  return new Map(
    frames.map((frame) => {
      const installed = INSTALLED.test(frame.path);
      const printed = segmentsOf(frame.path.replace(INSTALLED, ""));
      const namesakes = !installed && RUNTIME.test(frame.path) ? [] : (files.get(baseOf(frame)) ?? []);
      const scored = namesakes.map(({ repo, path }) => {
        const indexed = segmentsOf(path);
        const shared = likeness(printed, indexed, installed);
        return { repo, path, score: shared && shared + (shared === indexed.length ? 0.5 : 0) };
      });
      const best = Math.max(0, ...scored.map(({ score }) => score));
      return [
        frame,
        scored.filter(({ score }) => score > 0 && score === best).map(({ repo, path }) => ({ repo, path })),
      ];
    }),
  );
}
