import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { pathInside } from "@codereach/indexer/git/checkout";
import { CodereachError } from "@codereach/model";
import type { Settings } from "@codereach/settings";
import { matches } from "./wildcards.js";

/** What may be indexed through the API. */
export interface AllowedSources {
  hosts: readonly string[];
  folders: readonly string[];
}

/** A path that this machine cannot see is judged as written; a worker then reports where it really leads. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** A gateway on loopback that was started in a project, or a folder of projects, may index what lies there. */
function defaultFolders(exposed: boolean): string[] {
  const here = realPath(".");
  return exposed || pathInside(here, realPath(homedir())) !== null ? [] : [here];
}

export function allowedSourcesOf(settings: Settings, exposed: boolean): AllowedSources {
  const { allowedHosts, allowedFolders, given } = settings;
  const forgeUrls = (["githubUrl", "gitlabUrl"] as const).filter((name) => given.includes(name));
  return {
    hosts: [...allowedHosts, ...forgeUrls.map((name) => new URL(settings[name]).host)],
    folders: (allowedFolders ?? defaultFolders(exposed)).map(realPath),
  };
}

const listed = (allowed: readonly string[]): string => (allowed.length > 0 ? allowed.join(", ") : "none");

/** The refusal is the same whether or not the path exists. */
export function checkFolder({ folders }: AllowedSources, path: string): void {
  const real = realPath(path);
  if (folders.some((folder) => pathInside(folder, real) !== null)) return;
  throw new CodereachError(
    "FORBIDDEN",
    `That folder, or the repository that it belongs to, lies outside those that this gateway may index (${listed(folders)}). Add it to CODEREACH_ALLOWED_FOLDERS on the gateway, or run \`codereach index\` there without --server.`,
  );
}

/**
 * This accepts less than a URL parser, so that git cannot find another host in the text. Git decodes escapes before it
 * looks for the host, and takes a later `@[name]` for one.
 */
const WITH_SCHEME = /^[a-z]+:\/\/(?:\w[\w.-]*@)?(\w[\w.-]*|\[[0-9a-f:]+\])(:\d+)?\/(?!.*(?:\[|%5b))/;
const SCP_LIKE = /^(?:\w[\w.-]*@)?(\w[\w.-]*|\[[0-9a-f:]+\]):(?!\/\/|.*\[)/;

export function checkHost({ hosts }: AllowedSources, url: string): void {
  const [, host, port = ""] = WITH_SCHEME.exec(url.toLowerCase()) ?? SCP_LIKE.exec(url.toLowerCase()) ?? [];
  if (host === undefined) {
    throw new CodereachError("BAD_SOURCE", "The git URL has no plain host. Write it like https://host/owner/name.git.");
  }
  if (hosts.some((allowed) => [host, host + port].some((it) => matches(allowed.toLowerCase(), it)))) return;
  throw new CodereachError(
    "FORBIDDEN",
    `${host}${port} is not among the hosts that this gateway may index from (${listed(hosts)}). Add it to CODEREACH_ALLOWED_HOSTS on the gateway.`,
  );
}
