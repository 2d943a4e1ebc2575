import { unescape as percentDecoded } from "node:querystring";
import { eitherOf, eitherText, fromProfiles, profileOf } from "@codereach/languages";
import { type FileRef, type Graph, groupBy, isPlainFile, unique } from "@codereach/model";

/** A place in the source, as a stack trace or a compiler names it. */
export interface Frame {
  /** As printed, with forward slashes; where a frame names a class, the package's folders and the file. */
  path: string;
  line: number;
  /** The function, where the trace names it. */
  name?: string;
}

/** Longer lines are data, not frames; the bound also keeps matching linear. */
const MAX_FRAME_LINE = 500;
/** Only a path that starts at a root is trusted to hold spaces. */
const ROOTED = String.raw`(?:\/?[A-Za-z]:[\\/]|\/)[^:]*?`;

const frameForms = fromProfiles((profiles): RegExp[] => {
  const source = eitherText(profiles.flatMap(({ extensions }) => extensions));
  const at = eitherOf([/at/, ...profiles.map(({ output }) => output?.frameLabel)]);
  const label = eitherOf(profiles.map(({ output }) => output?.placeLabel));
  return [
    ...profiles.flatMap(({ output }) => output?.frames ?? []),
    new RegExp(String.raw`^\s*${at} (?:(?<name>[^\s/]+) )?'?(?<path>\S.*?${source}):(?<line>\d+)`),
    new RegExp(
      String.raw`^\s*${label}?(?<path>(?:${ROOTED}|\S+?)${source})(?::\[?|\()(?<line>\d+)(?:: in (?<name>\S+))?`,
    ),
  ];
});

export function parseFrame(text: string): Frame | null {
  const head = text.slice(0, MAX_FRAME_LINE);
  if (!/[:( ]\[?\d/.test(head)) return null;
  for (const form of frameForms()) {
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

const unnumberedFrames = fromProfiles((profiles) => profiles.flatMap(({ output }) => output?.unnumberedFrame ?? []));
const MARKED_LINE = /^-*> +(\d+) /;
const LINES_OF_AN_EXCERPT = 12;

/** Rewrites each frame that only marks its line, in the source below it, into a form that `parseFrame` reads. */
export function withMarkedLines(lines: readonly string[]): string[] {
  return lines.map((text, at) => {
    const head = text.slice(0, MAX_FRAME_LINE);
    const { path, name } =
      unnumberedFrames()
        .find((form) => form.test(head))
        ?.exec(head)?.groups ?? {};
    const marked = path && lines.slice(at + 1, at + LINES_OF_AN_EXCERPT).find((below) => MARKED_LINE.test(below));
    return marked ? `${path}:${MARKED_LINE.exec(marked)?.[1]}: in ${name}` : text;
  });
}

/** Orders frames as written. A trace that ends with its exception has its innermost frame last. */
export const innermostFirst = (frames: readonly Frame[]): Frame[] =>
  frames.some(({ path }) => profileOf(path)?.output?.marks?.tracebackStart) ? frames.toReversed() : [...frames];

const installedPath = fromProfiles(
  (profiles) => new RegExp(`^.*${eitherOf(profiles.map(({ output }) => output?.installedPath))}`),
);
/** A name in angle brackets stands for code that has no file. */
const runtimePath = fromProfiles(
  (profiles) => new RegExp(eitherOf([/^</, ...profiles.map(({ output }) => output?.runtimePath)]), "i"),
);

/** Whether a frame lies in an installed package or in the language's own library. */
export const isForeign = ({ path }: Frame): boolean => installedPath().test(path) || runtimePath().test(path);

const segmentsOf = (path: string): string[] => path.split("/").filter((segment) => segment && !/^\.\.?$/.test(segment));

/** How many last segments two paths share; 0 unless that is enough to take them for one file. */
function likeness(printed: readonly string[], indexed: readonly string[], installed: boolean): number {
  let shared = 0;
  while (shared < indexed.length && printed.at(-1 - shared) === indexed.at(-1 - shared)) shared++;
  if (shared === printed.length) return shared;
  return shared >= 2 || (shared === indexed.length && !installed) ? shared : 0;
}

const MAX_NAMESAKES = 5000;

const packageReader = ({ path }: Frame) => profileOf(path)?.review?.access?.packageOf;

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
  const located = new Map(
    frames.map((frame): [Frame, FileRef[]] => {
      const installed = installedPath().test(frame.path);
      const printed = segmentsOf(frame.path.replace(installedPath(), ""));
      const namesakes = !installed && runtimePath().test(frame.path) ? [] : (files.get(baseOf(frame)) ?? []);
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
  // A file need not lie in the folders of its package, so for the rest the package that it declares decides.
  const lost = frames.filter((frame) => located.get(frame)?.length === 0 && !isForeign(frame) && packageReader(frame));
  const texts = await graph.texts(unique(lost.map(baseOf)).flatMap((name) => files.get(name) ?? []));
  for (const frame of lost) {
    const declaring = (files.get(baseOf(frame)) ?? []).filter(({ id }) => {
      const lines = texts.get(id);
      return lines && packageReader(frame)?.(lines) === segmentsOf(frame.path).slice(0, -1).join(".");
    });
    located.set(
      frame,
      declaring.map(({ repo, path }) => ({ repo, path })),
    );
  }
  return located;
}
