import { CodereachError } from "@codereach/model";

const WITH_SCHEME = /^([a-z][a-z0-9+.-]*):\/\//i;
const REMOTE_HELPER = /^[a-z][a-z0-9+.-]*::/i;
/** `git@host:path`. A host of one letter is a Windows drive. */
const SCP_LIKE = /^(?:\w[\w.-]*@)?(?:\w[\w.-]+|\[[0-9a-f:]+\]):(?![:-])[^@]+$/i;
const SCHEMES = ["https", "http", "ssh", "git", "file"];

export const looksLikeUrl = (input: string): boolean =>
  WITH_SCHEME.test(input) || REMOTE_HELPER.test(input) || /^[^/\\:]{2,}:/.test(input);

// No message repeats the URL, which may hold a secret.
const refused = (reason: string): CodereachError => new CodereachError("BAD_SOURCE", `The git URL ${reason}`);

const HAS_CREDENTIALS =
  "holds credentials, which would be stored and shown. Remove them, and let a git credential helper or an SSH key supply them (see `git help credentials`).";

/** Returns a URL that is safe to store and to hand to git. */
export function checkUrl(url: string): string {
  if (/[\p{Cc}\\]/u.test(url) || url.length > 2000)
    throw refused("is too long or holds control characters. Retype it.");
  const scheme = WITH_SCHEME.exec(url)?.[1];
  if (scheme === undefined && SCP_LIKE.test(url)) return url.replace(/(?<=[^:/])\/+$/, "");
  if (scheme === undefined && /^[^/]*:[^/]*@/.test(url)) throw refused(HAS_CREDENTIALS);
  if (scheme === undefined || !SCHEMES.includes(scheme.toLowerCase())) {
    throw refused("uses a transport that is not supported. Use https, http, ssh, git or file.");
  }
  if (!URL.canParse(url)) throw refused("is malformed. Write it like https://host/owner/name.git.");
  const { protocol, username, password, hostname, search, hash } = new URL(url);
  if (password || search || (username && protocol !== "ssh:")) throw refused(HAS_CREDENTIALS);
  if (hash) throw refused("has a # part. Name a branch with --branch instead.");
  if (protocol !== "file:" && (!/^[\w[]/.test(hostname) || !/^(\w[\w.-]*)?$/.test(username))) {
    throw refused("has no valid host or user name. Write it like https://host/owner/name.git.");
  }
  return protocol + url.slice(protocol.length).replace(/(?<=[^/])\/+$/, "");
}

/** Whether git would take a name for a ref, and never for an option, a pattern or a refspec. */
const isRefName = (name: string): boolean =>
  name.length <= 255 && /^[^-+/.]/.test(name) && !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/[/.]|[/.]$|\.lock(\/|$)/u.test(name);

export function checkBranch(branch: string): string {
  const name = branch.replace(/^refs\/heads\//, "");
  if (isRefName(name)) return name;
  throw new CodereachError(
    "BAD_INPUT",
    `${JSON.stringify(branch)} cannot name a git branch. Give a name such as main.`,
  );
}

/** Equal for the https, ssh and scp spellings of one address, and for a path and its file URL. */
export function addressOf(url: string): string {
  const [, host = "", path = url] =
    /^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?(\/.*)$/i.exec(url) ?? /^(?:[^/]*@)?([^/:]{2,}):(.*)$/.exec(url) ?? [];
  const bare = path.replace(/^\/+|(\/?\.git)?\/*$/g, "");
  return host ? `${host}/${bare}`.toLowerCase() : `/${bare}`;
}
