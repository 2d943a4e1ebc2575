import { otherLanguageOf, profileOf } from "@codereach/languages";
import type { FileRow } from "@codereach/model";
import type { UnanalysedFile } from "../result.js";
import { type Comparison, isContract } from "./comparison.js";

const PICTURE_OR_NOTICE =
  /\.(png|jpe?g|gif|svg|ico|webp|pdf)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS)(?!.*\.(ya?ml|json|toml|xml)$)[^/]*$/i;

/** The edited files of which the comparison saw nothing, or not all. */
export function unanalysedFiles({ base, head, edited }: Comparison): UnanalysedFile[] {
  return [...edited].flatMap((path) => {
    const [before, after] = [base.files.get(path), head.files.get(path)];
    const file = [after, before].find((side) => side?.problem) ?? after ?? before;
    const why = file && !isContract([before, after]) && whyNotAnalysed(file);
    return why ? [{ path, status: !before ? "ADDED" : !after ? "REMOVED" : "MODIFIED", ...why }] : [];
  });
}

/** Files and folders on both sides whose bytes were never looked at, so that an edit to them cannot show. */
export const uncomparedPaths = ({ base, head, edited, unverified }: Comparison): string[] =>
  [...head.files.values()]
    .filter(({ path, contentHash, blobId }) => !contentHash && !blobId && base.files.has(path) && !edited.has(path))
    .map(({ path }) => path)
    .concat([...unverified])
    .sort();

function whyNotAnalysed({ path, language, problem, role }: FileRow): Pick<UnanalysedFile, "nature" | "reason"> | null {
  const profile = profileOf(path);
  const known = profile ?? otherLanguageOf(path);
  // No analysed code can call into these, so they hide no broken use.
  if (known?.files?.standsAlone) return { nature: "CONFIGURATION", reason: "It is a script, a query or a contract." };
  if (profile?.unlinked) return { nature: "CODE", reason: `${profile.name} is outlined but not linked.` };
  if (language !== null || problem?.code === "SUBMODULE") return problem && { nature: "CODE", reason: problem.message };
  if (known) return { nature: "CODE", reason: "Its language is not supported." };
  const nature = role === "DOCUMENT" || PICTURE_OR_NOTICE.test(path) ? "DOCUMENT" : "CONFIGURATION";
  return { nature, reason: problem?.message ?? "It is not code." };
}
