import type { FileRow } from "@codereach/model";
import type { UnanalysedFile } from "../result.js";
import type { Comparison } from "./comparison.js";

const OTHER_CODE = new Set(
  `astro bash bat c cc cjsx clj cljs coffee cpp cs cxx dart erl ex exs fs groovy h hpp hs ipynb jl jsp kt lua m ml mm nim
   php pl proto ps1 pxd pyx r rb rs s scala sh sol sql svelte swift vb vue zig zsh`.split(/\s+/),
);
const PICTURE_OR_NOTICE =
  /\.(png|jpe?g|gif|svg|ico|webp|pdf)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS)(?!.*\.(ya?ml|json|toml|xml)$)[^/]*$/i;

/** The edited files of which the comparison saw nothing, or not all. */
export function unanalysedFiles({ base, head, edited }: Comparison): UnanalysedFile[] {
  return [...edited].flatMap((path) => {
    const [before, after] = [base.files.get(path), head.files.get(path)];
    const file = [after, before].find((side) => side?.problem) ?? after ?? before;
    const why = file && whyNotAnalysed(file);
    return why ? [{ path, status: !before ? "ADDED" : !after ? "REMOVED" : "MODIFIED", ...why }] : [];
  });
}

/** Files and folders on both sides whose bytes were never looked at, so that an edit to them cannot show. */
export const uncomparedPaths = ({ base, head, edited }: Comparison): string[] =>
  [...head.files.values()]
    .filter(({ path, contentHash, blobId }) => !contentHash && !blobId && base.files.has(path) && !edited.has(path))
    .map(({ path }) => path)
    .sort();

function whyNotAnalysed({ path, language, problem, role }: FileRow): Pick<UnanalysedFile, "nature" | "reason"> | null {
  if (language !== null || problem?.code === "SUBMODULE") return problem && { nature: "CODE", reason: problem.message };
  if (OTHER_CODE.has(/\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "")) {
    return { nature: "CODE", reason: "Its language is not supported." };
  }
  const nature = role === "DOCUMENT" || PICTURE_OR_NOTICE.test(path) ? "DOCUMENT" : "CONFIGURATION";
  return { nature, reason: problem?.message ?? "It is not code." };
}
