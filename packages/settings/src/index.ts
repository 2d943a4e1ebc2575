import { join } from "node:path";
import type { IndexerSettings } from "@codereach/indexer/port";
import { CodereachError, messageOf } from "@codereach/model";
import { NEEDS, OTHER_VARIABLES, SETTINGS, type Setting, type SettingName } from "./table.js";

/** Plain data, so that it can be sent to a sandbox. */
export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]["default"] } & {
  /** The settings that the user set. */
  given: SettingName[];
  warnings: string[];
};

export type SettingFlags = Partial<Record<SettingName, string>>;
type Env = Record<string, string | undefined>;

const TABLE = Object.entries(SETTINGS) as [SettingName, Setting][];

function faultsOfCombination(given: readonly SettingName[]): string[] {
  return given.flatMap((name) => {
    const needed = NEEDS[name];
    if (needed === undefined || given.includes(needed)) return [];
    return `${SETTINGS[name].variable} needs ${SETTINGS[needed].variable}. Set both, or neither.`;
  });
}

const wordsOf = (variable: string): string[] => variable.split("_").slice(1);

function unknownVariables(env: Env): string[] {
  const known: string[] = TABLE.map(([, { variable }]) => variable);
  return Object.keys(env)
    .filter((name) => name.startsWith("CODEREACH_") && !known.includes(name) && !OTHER_VARIABLES.includes(name))
    .sort()
    .map((name) => {
      const shared = (other: string): number =>
        wordsOf(other).filter((word) => wordsOf(name).some((own) => own && word.startsWith(own.slice(0, 4)))).length;
      const nearest = known.reduce((best, other) => (shared(other) > shared(best) ? other : best));
      const hint = shared(nearest) > 0 ? `Did you mean ${nearest}?` : "docs/settings.md lists them all.";
      return `${name} is not a setting and is ignored. ${hint}`;
    });
}

/** A flag wins over its variable, and an empty variable counts as unset. Fails with every fault in one message. */
export function readSettings(flags: SettingFlags = {}, env: Env = process.env): Settings {
  const values: Record<string, unknown> = {};
  const given: SettingName[] = [];
  const faults: string[] = [];
  for (const [name, { variable, flag, parse, secret, default: fallback }] of TABLE) {
    const written = flags[name] ?? (env[variable] || undefined);
    values[name] = fallback;
    if (written === undefined) continue;
    given.push(name);
    try {
      values[name] = parse(written);
    } catch (error) {
      const found = secret ? "" : `, not ${JSON.stringify(written)}`;
      faults.push(`${flags[name] === undefined ? variable : flag} must be ${messageOf(error)}${found}.`);
    }
  }
  faults.push(...faultsOfCombination(given));
  const warnings = unknownVariables(env);
  if (faults.length === 0) return { ...values, given, warnings } as Settings;
  const lines = [...faults, ...warnings];
  throw new CodereachError(
    "BAD_SETTINGS",
    lines.length > 1 ? `The settings are wrong:\n  ${lines.join("\n  ")}` : `${lines[0]}`,
  );
}

/** Where this installation keeps its files. */
export const dataFolderOf = ({ home, namespace }: Settings): string =>
  namespace === SETTINGS.namespace.default ? home : join(home, "namespaces", namespace);

function hostTokensOf(settings: Settings): IndexerSettings["hostTokens"] {
  const forges = [
    ...(settings.githubToken || settings.githubAppId ? (["github"] as const) : []),
    ...(settings.gitlabToken ? (["gitlab"] as const) : []),
  ];
  return forges.map((forge) => ({
    origin: new URL(settings[`${forge}Url`]).origin,
    tokenFor: async (url) => (await import("@codereach/forges")).gitTokenFor(settings, forge, url),
  }));
}

export const indexerSettingsOf = (settings: Settings): IndexerSettings => ({
  home: dataFolderOf(settings),
  include: settings.include,
  exclude: settings.exclude,
  indexCredentials: settings.indexCredentials,
  maxFileBytes: settings.maxFileBytes,
  maxFiles: settings.maxFiles,
  maxTreeBytes: settings.maxTreeBytes,
  overlayTtlSeconds: settings.overlayTtlSeconds,
  retentionSeconds: settings.retentionSeconds,
  gitStallSeconds: settings.gitStallSeconds,
  hostTokens: hostTokensOf(settings),
});

/** The texts that no log may hold. Of a URL, that is its password. */
export function secretsOf(settings: Settings): string[] {
  return TABLE.flatMap(([name, { secret }]) => {
    const value = settings[name];
    if (!secret || typeof value !== "string") return [];
    if (secret === "whole") return [value];
    const { password } = new URL(value);
    return password ? [password, decodeURIComponent(password)] : [];
  });
}
