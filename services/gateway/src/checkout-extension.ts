import type { Checkout } from "@codereach/api";
import { CodereachError } from "@codereach/model";

const COMMIT = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

const isOptionalText = (value: unknown): value is string | null | undefined =>
  value == null || typeof value === "string";

const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/** Reads `extensions.checkout`, by which a remote caller says where it stands. It can name no folder of this machine. */
export function checkoutOf(extension: unknown): Checkout | undefined {
  if (extension == null) return undefined;
  const { repo, commit, patch, folder, leftOut = [] } = extension as Record<string, unknown>;
  if (
    typeof repo === "string" &&
    typeof commit === "string" &&
    COMMIT.test(commit) &&
    isOptionalText(patch) &&
    isOptionalText(folder) &&
    isTextList(leftOut)
  ) {
    return {
      repo,
      folder: folder ?? undefined,
      leftOut,
      revision: { kind: "commit", rev: commit, patch: patch || undefined },
    };
  }
  throw new CodereachError(
    "BAD_INPUT",
    "extensions.checkout is not valid. It takes the texts repo and commit (a full id), and optionally patch, folder and the list of texts leftOut.",
  );
}
