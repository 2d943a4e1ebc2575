import { CodereachError, isErrorCode, messageOf } from "@codereach/model";
import { GraphQLError, type GraphQLFormattedError } from "graphql";

/**
 * An error as a caller sees it, with a stable `extensions.code`. The message of an unexpected failure is shown only
 * with `reveal`, for a caller who runs the process anyway.
 */
export function presentError(error: unknown, reveal = false): GraphQLError {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located?.originalError ?? error;
  const present = (message: string, extensions: Record<string, unknown>): GraphQLError =>
    new GraphQLError(message, {
      nodes: located?.nodes,
      source: located?.source,
      positions: located?.positions,
      path: located?.path,
      extensions,
    });
  if (cause instanceof CodereachError) return present(cause.message, { code: cause.code });
  if (located && cause instanceof GraphQLError) {
    const { code } = located.extensions;
    const fallback = located.path ? "INTERNAL" : "BAD_INPUT";
    return present(located.message, { ...located.extensions, code: isErrorCode(code) ? code : fallback });
  }
  return present(reveal ? messageOf(cause) : "An internal error occurred. The server's log has its cause.", {
    code: "INTERNAL",
  });
}

/** The reverse, for clients. */
export function errorOfResponse({ message, extensions }: GraphQLFormattedError): CodereachError {
  return new CodereachError(isErrorCode(extensions?.code) ? extensions.code : "INTERNAL", message);
}
