import { CodereachError, codeOf, messageOf, withFailures } from "@codereach/model";

/** Write transactions are short, so a wait this long means that another process is stuck. */
export const BUSY_TIMEOUT_MS = 60_000;

/** SQLite reports some damage as it reports a mistake in the query. */
const DAMAGE =
  /^(database disk image|file is not a database|no such (table|column|index)|malformed|unsupported file format|invalid fts5|fts5: (corrupt|missing|checksum)|vtable constructor)/m;
const START_AGAIN = "every codereach that uses it, move it aside, and run `codereach index` again.";

export const damageMessage = (file: string, finding: string): string =>
  `${file} is damaged (${finding}). Stop ${START_AGAIN}`;

/**
 * SQLite's words for a failure, and on a second line its words for the result code. The driver leaves the code out when
 * a query fails among its rows, so failures are told apart by these fixed words.
 */
const wordsOf = (error: unknown): string =>
  codeOf(error) === "ERR_SQLITE_ERROR" ? `${messageOf(error)}\n${(error as { errstr?: string }).errstr ?? ""}` : "";

export const isBusy = (error: unknown): boolean => /^(database .*is locked|locking protocol)/m.test(wordsOf(error));

/** A failure of SQLite, of the disk or of decoding a stored value, with its remedy. Any other error stays as it is. */
export function explain(error: unknown, file: string): unknown {
  const code = codeOf(error);
  const words = wordsOf(error);
  const options = { cause: error };
  if (/^(ENOSPC|EDQUOT)/.test(code) || /^(database or disk is full|disk I\/O error)/m.test(words)) {
    const message = `${file} could not be written or read (${messageOf(error)}); its disk may be full. Free some space and try again: the last index is intact.`;
    return new CodereachError("STORE_FULL", message, options);
  }
  if (DAMAGE.test(words)) {
    return new CodereachError("STORE_DAMAGED", damageMessage(file, messageOf(error)), options);
  }
  // The decoder's own message may quote the value, which a caller of a gateway is not always allowed to see.
  if (error instanceof SyntaxError || /^(Z_|ERR__ERROR_|ERR_BUFFER_OUT_OF_BOUNDS)/.test(code)) {
    const message = `${file} is damaged (a stored value cannot be decoded). Run \`codereach index --rebuild\`. If this error stays, stop ${START_AGAIN}`;
    return new CodereachError("STORE_DAMAGED", message, options);
  }
  if (isBusy(error)) {
    const message = `Another process has held ${file} locked for ${BUSY_TIMEOUT_MS / 1000} seconds. Try again, or end that process.`;
    return new CodereachError("UNAVAILABLE", message, options);
  }
  if (
    /^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT)/.test(code) ||
    /^(unable to open database|attempt to write a readonly|access permission denied)/m.test(words)
  ) {
    const message = `${file} cannot be opened for writing (${messageOf(error)}). Make it and its folder writable, or set CODEREACH_HOME to a folder that you can write to.`;
    return new CodereachError("BAD_SETTINGS", message, options);
  }
  return error;
}

/** The same methods with their failures explained, because values are decoded after SQLite has handed them over. */
export const explaining = <Methods extends object>(file: string, methods: Methods): Methods =>
  withFailures(methods, (error) => explain(error, file));
