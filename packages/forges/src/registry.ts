import { CodereachError } from "@codereach/model";
import { github } from "./github/index.js";
import { gitlab } from "./gitlab/index.js";
import type { Access, Forge, ForgeName } from "./port.js";

export const FORGES: Record<ForgeName, Forge> = { github, gitlab };
export const FORGE_NAMES = Object.keys(FORGES) as ForgeName[];

export type ForgeSettings = Record<`${ForgeName}Url`, string> &
  Record<`${ForgeName}Token` | "githubAppId" | "githubAppKey", string | null>;

/** The web address of the forge that the settings name. A GitLab may lie below a path. */
export function forgeUrlOf(settings: ForgeSettings, forge: ForgeName): string {
  const { origin, pathname } = new URL(settings[`${forge}Url`]);
  return forge === "gitlab" ? origin + pathname.replace(/\/+$/, "") : origin;
}

/** The credentials are for the configured address alone, so any other `origin` is asked without them. */
export function accessOf(settings: ForgeSettings, forge: ForgeName, origin?: string): Access {
  const url = forgeUrlOf(settings, forge);
  const known = { forge, tokenVariable: `CODEREACH_${forge.toUpperCase()}_TOKEN` };
  if (origin !== undefined && origin !== new URL(url).origin)
    return { ...known, api: FORGES[forge].apiOf(origin), token: null };
  const { githubAppId: id, githubAppKey: key } = settings;
  const app = forge === "github" && id !== null && key !== null ? { id, key } : undefined;
  return { ...known, api: FORGES[forge].apiOf(url), token: settings[`${forge}Token`], app };
}

export interface ProjectPlace {
  forge: ForgeName;
  /** Such as `owner/name`. */
  path: string;
}

/** The project behind a git URL; null when it is on neither configured forge. */
export function projectAt(settings: ForgeSettings, gitUrl: string): ProjectPlace | null {
  const written = gitUrl.includes("://") ? gitUrl : `ssh://${gitUrl.replace(/:\/?/, "/")}`;
  if (!URL.canParse(written)) return null;
  const { protocol, hostname, origin, pathname } = new URL(written);
  for (const forge of FORGE_NAMES) {
    const url = forgeUrlOf(settings, forge);
    const [root, whole] = protocol === "ssh:" ? [new URL(url).hostname, hostname.toLowerCase()] : [url, origin];
    if (!(whole + pathname).startsWith(`${root}/`)) continue;
    const path = (whole + pathname).slice(root.length + 1).replace(/(\.git)?\/*$/, "");
    if (/^[\w.-]+(\/[\w.-]+)+$/.test(path)) return { forge, path };
  }
  return null;
}

/** The password that git gives a configured forge for one URL. */
export async function gitTokenFor(settings: ForgeSettings, forge: ForgeName, gitUrl: string): Promise<string | null> {
  const path = new URL(gitUrl).pathname.slice(1);
  return FORGES[forge].tokenFor(accessOf(settings, forge), path, {
    failure: (code, why) =>
      new CodereachError(
        code === "UNAVAILABLE" || code === "RATE_LIMITED" ? "UNAVAILABLE" : "BAD_SETTINGS",
        `${FORGES[forge].title} gave no token for ${gitUrl}: ${why}`,
      ),
  });
}
