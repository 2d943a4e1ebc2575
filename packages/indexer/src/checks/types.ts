import { FAMILIES } from "@codereach/languages";
import type { CheckError, CheckedFile, CheckRequest, CheckResult, FileRow } from "@codereach/model";
import type { Workshop } from "../language-step.js";

/** Checks the stored text, so that it needs no checkout, with the analysers whose syntax trees indexing left warm. */
export async function checkTypes(
  { store, texts, analysers }: Workshop,
  { base, head, files }: CheckRequest,
): Promise<CheckResult> {
  const { repo } = head;
  const result: CheckResult = { base: [], head: [], checked: [] };
  const [earlierRows, rows] = await Promise.all([store.read([base]).files(repo), store.read([head]).files(repo)]);
  const hashIn = (side: FileRow[], path: string) => side.find((row) => row.path === path)?.contentHash;
  /** The lines of an edited file have moved, so all of it is checked in the base. */
  const inBase = ({ path, spans }: CheckedFile): CheckedFile => ({
    path,
    spans: hashIn(earlierRows, path) === hashIn(rows, path) ? spans : null,
  });
  for (const family of FAMILIES) {
    const own = files.filter(({ path }) => family.claims(path));
    if (own.length === 0) continue;
    const analyser = await analysers.take(repo, family);
    const errorsAt = async (side: FileRow[], wanted: CheckedFile[]): Promise<Map<string, CheckError[]>> => {
      if (wanted.length === 0 || !analyser.errorsIn) return new Map();
      return analyser.errorsIn(texts.sourceTree(repo, side), wanted);
    };
    try {
      const now = await errorsAt(rows, own);
      const failing = own.filter(({ path }) => now.get(path)?.length);
      const earlier = await errorsAt(earlierRows, failing.map(inBase));
      result.head.push(...[...now.values()].flat());
      result.base.push(...[...earlier.values()].flat());
      result.checked.push(
        ...[...now.keys()].filter((path) => !now.get(path)?.length || earlier.has(path) || !hashIn(earlierRows, path)),
      );
    } finally {
      await analysers.giveBack(repo, family, analyser);
    }
  }
  return result;
}
