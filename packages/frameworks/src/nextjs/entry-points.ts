import { childId } from "@codereach/model";
import type { Project } from "../framework.js";

const SEGMENT_OPTIONS =
  "dynamic dynamicParams revalidate fetchCache runtime preferredRegion maxDuration generateStaticParams";

/** The exports that Next.js reads besides the default one, by the file's path in its application and without its extension. */
const EXPORTS: [path: RegExp, names: string][] = [
  [
    /^app\/(?:[^_/][^/]*\/)*(?:page|layout|template|default|loading|(?:global-)?(?:error|not-found)|forbidden|unauthorized)$/,
    `metadata generateMetadata viewport generateViewport experimental_ppr ${SEGMENT_OPTIONS}`,
  ],
  [/^app\/(?:[^_/][^/]*\/)*(?:route|robots|manifest|sitemap)$/, `generateSitemaps ${SEGMENT_OPTIONS}`],
  [
    /^app\/(?:[^_/][^/]*\/)*(?:(?:apple-)?icon|(?:opengraph|twitter)-image)\d*$/,
    `alt size contentType generateImageMetadata ${SEGMENT_OPTIONS}`,
  ],
  [/^pages\//, "getStaticProps getStaticPaths getServerSideProps config reportWebVitals"],
  [/^(?:middleware|proxy)$/, "middleware proxy config"],
  [/^instrumentation(?:-client)?$/, "register onRequestError onRouterTransitionStart"],
  [/^mdx-components$/, "useMDXComponents"],
  [/^next\.config$/, ""],
];

/** Marks what Next.js calls in a file. `folder` is that of its application. */
export function deriveEntryPoints({ program, findings }: Project, path: string, folder: string): void {
  const stem = path.slice(folder.length).replace(/^src\/|\.[cm]?[jt]sx?$/g, "");
  const names = EXPORTS.find(([where]) => where.test(stem))?.[1];
  const file = names === undefined ? undefined : program.code.file(path);
  if (!file) return;
  for (const name of ["default", ...(names?.match(/\w+/g) ?? [])]) {
    const listed = file.facts.exports?.findLast((it) => it.name === name)?.value;
    const id = listed?.kind === "symbol" ? listed.id : childId(findings.file(file.path), { name });
    if (listed?.kind !== "symbol" && !file.functionById.has(id) && !file.variableById.has(id)) continue;
    findings.entry(id);
    findings.entry(childId(id, { name: "getInitialProps" }));
  }
}
