import { accessOf, FORGES, type ForgeSettings, type Project } from "@codereach/forges";
import { CodereachError } from "@codereach/model";
import type { ReviewRule } from "./rules.js";

/** A rate limit counts as a passing fault here, so that the job is tried again. */
export const projectOf = (forges: ForgeSettings, { forge, path }: ReviewRule, signal?: AbortSignal): Promise<Project> =>
  FORGES[forge].project(accessOf(forges, forge), path, {
    signal,
    failure: (code, why) =>
      new CodereachError(
        code === "RATE_LIMITED" ? "UNAVAILABLE" : code,
        `${path} cannot be reviewed on ${FORGES[forge].title}: ${why}`,
      ),
  });
