import type { FileRow } from "@codereach/model";
import type { Area } from "../graph/targets/paths.js";

const HIDDEN = /(?:^|\/)\./;
const VENDORED = /(?:^|\/)(?:vendor(?:ed)?|third[-_]?party|bower_components)\//i;
/** A build names its copy of `app.js` after the content, as in `app.7e257fdf56dc.js`. */
const CONTENT_HASH = /\.(?=[a-f]*\d)[\da-f]{8,}(?=\.\w+$)/;

/**
 * The production files that the project's own people write. A hidden folder holds tools, such as the scripts of CI, and
 * a file that lies beside its hashed copy was put there by the same build.
 */
export function ownFiles({ files }: Area): FileRow[] {
  const built = new Set(
    files.flatMap(({ path }) => (CONTENT_HASH.test(path) ? [path, path.replace(CONTENT_HASH, "")] : [])),
  );
  const written = files.filter(({ role, path }) => role === "PRODUCTION" && !HIDDEN.test(path) && !built.has(path));
  const own = written.filter(({ path }) => !VENDORED.test(path));
  return own.length > 0 ? own : written;
}
