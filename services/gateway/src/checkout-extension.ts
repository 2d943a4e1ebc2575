import type { Checkout } from "@codereach/api";
import { CodereachError } from "@codereach/model";
import { z } from "zod";

const Extension = z
  .object({
    repo: z.string(),
    folder: z.string().max(4096).optional(),
    commit: z
      .string()
      .regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, "expected a full commit id")
      .optional(),
    patch: z.string().optional(),
  })
  .refine(({ commit, patch }) => commit !== undefined || !patch, "a patch needs its commit");

/** Reads `extensions.checkout`, by which a remote caller says where it stands. It can name no folder of this machine. */
export function checkoutOf(extension: unknown): Checkout | undefined {
  if (extension == null) return undefined;
  const parsed = Extension.safeParse(extension);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw new CodereachError("BAD_INPUT", `extensions.checkout is not valid (${faults.join("; ")}).`);
  }
  const { repo, folder, commit, patch } = parsed.data;
  return {
    repo,
    folder,
    revision: commit ? { kind: "commit", rev: commit, patch: patch || undefined } : { kind: "indexed" },
  };
}
