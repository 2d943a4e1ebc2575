import { CodereachError, codeOf, messageOf, withFailures } from "@codereach/model";

export interface Target {
  /** Host and port alone: a URL may hold a password. */
  address: string;
  user: string;
}

/** The server rolled the statement back because of another one that ran beside it, so it is safe to run again. */
export const isConflict = (error: unknown): boolean =>
  /\.(DeadlockDetected|EntityNotFound|Outdated|ConstraintsChanged|NotALeader)$/.test(codeOf(error));

/** Two processes created the same index or constraint at once. */
export const isSchemaConflict = (error: unknown): boolean =>
  /\.Schema\.(\w*AlreadyExists|ConstraintCreationFailed)$/.test(codeOf(error));

/** The driver's clock ran out before anything was sent, which a thread that was blocked can cause by itself. */
export const neverConnected = (error: unknown): boolean =>
  /^(Failed to establish connection in|Connection acquisition timed out)/.test(messageOf(error));

export const isDisconnection = (error: unknown): boolean =>
  /^(ServiceUnavailable|SessionExpired|E[A-Z_]+)$/.test(codeOf(error)) ||
  neverConnected(error) ||
  /^(Server responded HTTP|Unknown Bolt protocol version|Pool is closed)/.test(messageOf(error));

export const unavailable = ({ address }: Target, cause?: unknown): CodereachError =>
  new CodereachError(
    "UNAVAILABLE",
    `Neo4j at ${address} does not answer. Check that it is running and that CODEREACH_NEO4J_URL names its Bolt port, then try again.`,
    { cause },
  );

export const timedOut = ({ address }: Target, timeoutMs: number, cause?: unknown): CodereachError =>
  new CodereachError(
    "TIMEOUT",
    `Neo4j at ${address} did not finish a query within ${timeoutMs / 1000} s. Try again, or ask a narrower question.`,
    { cause },
  );

export function explain(error: unknown, target: Target, timeoutMs: number): unknown {
  if (error instanceof CodereachError) return error;
  const code = codeOf(error);
  const server = `Neo4j at ${target.address}`;
  const said = messageOf(error).split("\n")[0];
  const options = { cause: error };
  if (/certificate|self.signed/i.test(said ?? "") && isDisconnection(error)) {
    const message = `The TLS certificate of ${server} is not trusted. Name its authority in NODE_EXTRA_CA_CERTS, or use a bolt+ssc:// URL.`;
    return new CodereachError("BAD_SETTINGS", message, options);
  }
  if (isDisconnection(error)) return unavailable(target, error);
  if (/\.(TransactionTimedOut\w*|LockClientStopped|LockAcquisitionTimeout)$/.test(code)) {
    return timedOut(target, timeoutMs, error);
  }
  if (/\.Security\.(Unauthorized|AuthenticationRateLimit|CredentialsExpired)$/.test(code)) {
    const cause = code.endsWith("Expired") ? "wants a new password for" : "refused the password of";
    const message = `${server} ${cause} the user "${target.user}". Check CODEREACH_NEO4J_USER and CODEREACH_NEO4J_PASSWORD.`;
    return new CodereachError("BAD_SETTINGS", message, options);
  }
  if (/\.Forbidden\w*$/.test(code)) {
    const message = `${server} does not let "${target.user}" write (${said}). Use a writable database and a user who may create indexes.`;
    return new CodereachError("BAD_SETTINGS", message, options);
  }
  if (code.endsWith(".DatabaseNotFound")) {
    const message = `${server} has no such database (${said}). Check CODEREACH_NEO4J_DATABASE; Community has only "neo4j".`;
    return new CodereachError("BAD_SETTINGS", message, options);
  }
  if (/no space left|disk quota/i.test(messageOf(error)) || code.endsWith(".TransactionLogError")) {
    const message = `${server} could not write (${said}); its disk may be full. Free some space and restart it: the last index is intact.`;
    return new CodereachError("STORE_FULL", message, options);
  }
  if (/Memory\w*Error$|MemoryLimit$/.test(code)) {
    const message = `${server} ran out of memory for a query. Try again, or raise its server.memory.heap.max_size.`;
    return new CodereachError("UNAVAILABLE", message, options);
  }
  if (code.startsWith("Neo.TransientError.") || code.endsWith(".Terminated") || isConflict(error)) {
    return new CodereachError("UNAVAILABLE", `${server} cannot answer now (${said}). Try again.`, options);
  }
  return error;
}

/** The same methods, with the remedy for a stored value that is no longer JSON. */
export const decoding = <Methods extends object>(methods: Methods): Methods =>
  withFailures(methods, (cause) => {
    if (!(cause instanceof SyntaxError)) return cause;
    const message =
      "A value in Neo4j is damaged. Run `codereach index --rebuild`. If this error stays, restore a backup, or index again under another CODEREACH_NAMESPACE.";
    return new CodereachError("STORE_DAMAGED", message, { cause });
  });
