// Every view has an address, which holds all that the view needs.
import { useLocationProperty } from "wouter/use-browser-location";

/** The state of a repository that a view shows. Without `rev`, that is the one which the gateway tracks. */
export interface Revision {
  repo: string;
  rev?: string;
}

type Parameters = Record<string, string | number | undefined>;

const encodePath = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

export function withParameters(path: string, parameters: Parameters): string {
  const given = Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const repositoryAddress = ({ repo, rev }: Revision, more: Parameters = {}): string =>
  withParameters(`/r/${encodePath(repo)}`, { ...more, rev });

export const folderAddress = (at: Revision, path: string): string =>
  repositoryAddress(at, { tab: "files", path: path.replace(/^\.?\/?$|\/$/, "") });

export function fileAddress({ repo, rev }: Revision, path: string, line?: number | null, symbol?: string): string {
  return `${withParameters(`/r/${encodePath(repo)}/-/${encodePath(path)}`, { rev, symbol })}${line ? `#L${line}` : ""}`;
}

export const impactAddress = ({ repo, rev }: Revision, target: string): string =>
  withParameters("/impact", { repo, rev, target });

export interface Address {
  /** The first segment of the path; empty at home. */
  view: string;
  repo?: string;
  rev?: string;
  /** Of a file. */
  path?: string;
  line?: number;
  parameter(name: string): string | undefined;
  /** This address with some parameters changed. */
  with(parameters: Parameters): string;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A lone percent sign is part of the name.
    return text;
  }
}

export function useAddress(): Address {
  const url = new URL(useLocationProperty(() => location.href));
  const [, view = "", repo, path] = /^\/([^/]*)(?:\/(.+?)(?:\/-\/(.+?))?)?\/?$/s.exec(decoded(url.pathname)) ?? [];
  const parameter = (name: string): string | undefined => url.searchParams.get(name) || undefined;
  return {
    view,
    repo: repo ?? parameter("repo"),
    rev: parameter("rev"),
    path,
    line: Number(/^#L(\d+)/.exec(url.hash)?.[1]) || undefined,
    parameter,
    with: (changes) => withParameters(url.pathname, { ...Object.fromEntries(url.searchParams), ...changes }) + url.hash,
  };
}

/** A number is a pull request, and `!12` a merge request. */
export const refOf = (written: string): string =>
  written.replace(/^#?(\d{1,6})$/, "refs/pull/$1/head").replace(/^!(\d+)$/, "refs/merge-requests/$1/head");

/** A revision belongs to one repository, so a link into another leaves it behind. */
export function useRevisionIn(): (repo: string) => Revision {
  const address = useAddress();
  const rev = address.rev ?? refOf(address.parameter("head") ?? "");
  return (repo) => ({ repo, rev: repo === address.repo ? rev : undefined });
}
