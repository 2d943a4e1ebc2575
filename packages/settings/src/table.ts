import { DEFAULT_INDEXER_SETTINGS as INDEXER } from "@codereach/indexer/port";
import envPaths from "env-paths";
import {
  folder,
  folders,
  globs,
  hosts,
  matching,
  oneOf,
  origin,
  type Parser,
  privateKey,
  seconds,
  text,
  url,
  whole,
  yesOrNo,
} from "./values.js";

export interface Setting<T = unknown> {
  variable: `CODEREACH_${string}`;
  /** A flag that overrides the variable. A secret has none, because arguments show in a process listing. */
  flag?: `--${string}`;
  parse: Parser<T>;
  default: T;
  /** No error repeats its value. A URL counts too, since a wrong one may hold a password. */
  secret?: "whole" | "password";
}

const setting = <T, Default extends T | null>(
  variable: Setting["variable"],
  parse: Parser<T>,
  fallback: Default,
  more: Pick<Setting, "flag" | "secret"> = {},
): Setting<null extends Default ? T | null : T> => ({ variable, parse, default: fallback, ...more }) as never;

const secret = { secret: "whole" } as const;
const address = { secret: "password" } as const;
const token = matching(/^[\x21-\x7e]+$/, "printable ASCII without spaces");
const NEO4J_SCHEMES = ["bolt", "bolt+s", "bolt+ssc", "neo4j", "neo4j+s", "neo4j+ssc"];

/** Every setting. docs/settings.md describes each, and a test keeps the two in step. */
export const SETTINGS = {
  home: setting("CODEREACH_HOME", folder, envPaths("codereach", { suffix: "" }).data, { flag: "--home" }),
  namespace: setting(
    "CODEREACH_NAMESPACE",
    matching(/^[A-Za-z0-9][\w-]{0,63}$/, "up to 64 letters, digits, _ and -, starting with a letter or digit"),
    "default",
  ),
  logLevel: setting("CODEREACH_LOG_LEVEL", oneOf("debug", "info", "warn", "error", "silent"), "info"),

  neo4jUrl: setting("CODEREACH_NEO4J_URL", url(NEO4J_SCHEMES, { credentials: false }), null, address),
  neo4jUser: setting("CODEREACH_NEO4J_USER", text, "neo4j"),
  neo4jPassword: setting("CODEREACH_NEO4J_PASSWORD", text, null, secret),
  neo4jDatabase: setting("CODEREACH_NEO4J_DATABASE", text, null),
  neo4jTimeoutSeconds: setting("CODEREACH_NEO4J_TIMEOUT_SECONDS", seconds(0.1), 30),
  redisUrl: setting("CODEREACH_REDIS_URL", url(["redis", "rediss"], { credentials: true }), null, address),

  server: setting("CODEREACH_SERVER", url(["http", "https"], { credentials: false }), null, {
    flag: "--server",
    ...address,
  }),
  token: setting("CODEREACH_TOKEN", token, null, secret),

  host: setting("CODEREACH_HOST", matching(/^[\w.:%-]+$/, "an IP address or a host name"), "127.0.0.1", {
    flag: "--host",
  }),
  port: setting("CODEREACH_PORT", whole(0, 65535), 4000, { flag: "--port" }),
  publicUrl: setting("CODEREACH_PUBLIC_URL", origin, null, address),
  adminToken: setting(
    "CODEREACH_ADMIN_TOKEN",
    matching(/^[\x21-\x7e]{8,}$/, "at least 8 characters of printable ASCII, without spaces"),
    null,
    secret,
  ),
  maxBodyBytes: setting("CODEREACH_MAX_BODY_BYTES", whole(1024, 2 ** 28), 16 * 2 ** 20),
  maxQueryDepth: setting("CODEREACH_MAX_QUERY_DEPTH", whole(1), 20),
  maxQueryAliases: setting("CODEREACH_MAX_QUERY_ALIASES", whole(1), 50),
  maxQueryCost: setting("CODEREACH_MAX_QUERY_COST", whole(1), 1_100_000),
  maxAnswerBytes: setting("CODEREACH_MAX_ANSWER_BYTES", whole(1024, 2 ** 28), 32 * 2 ** 20),
  requestTimeoutSeconds: setting("CODEREACH_REQUEST_TIMEOUT_SECONDS", seconds(0.001), 150),
  maxRequestsPerMinute: setting("CODEREACH_MAX_REQUESTS_PER_MINUTE", whole(0), 6000),
  allowedHosts: setting("CODEREACH_ALLOWED_HOSTS", hosts, ["github.com", "gitlab.com", "bitbucket.org"] as string[]),
  allowedFolders: setting("CODEREACH_ALLOWED_FOLDERS", folders, null),
  shutdownSeconds: setting("CODEREACH_SHUTDOWN_SECONDS", seconds(0), 8),

  workerConcurrency: setting("CODEREACH_WORKER_CONCURRENCY", whole(1, 256), 1, { flag: "--concurrency" }),
  workerPort: setting("CODEREACH_WORKER_PORT", whole(0, 65535), null, { flag: "--port" }),
  jobMemoryMb: setting("CODEREACH_JOB_MEMORY_MB", whole(16, 2 ** 20), 4096),
  jobTimeoutSeconds: setting("CODEREACH_JOB_TIMEOUT_SECONDS", seconds(0.001), 1800),
  jobAttempts: setting("CODEREACH_JOB_ATTEMPTS", whole(1, 100), 8),
  jobBackoffSeconds: setting("CODEREACH_JOB_BACKOFF_SECONDS", seconds(0.01), 1),
  jobStallSeconds: setting("CODEREACH_JOB_STALL_SECONDS", seconds(0.5), 15),
  gitStallSeconds: setting("CODEREACH_GIT_STALL_SECONDS", seconds(0.1), INDEXER.gitStallSeconds),
  jobWaitSeconds: setting("CODEREACH_JOB_WAIT_SECONDS", seconds(0), 120),
  mcpWaitSeconds: setting("CODEREACH_MCP_WAIT_SECONDS", seconds(0.01), 50),
  freshWaitSeconds: setting("CODEREACH_FRESH_WAIT_SECONDS", seconds(0), 20),

  syncFile: setting("CODEREACH_SYNC_FILE", folder, null),
  githubUrl: setting(
    "CODEREACH_GITHUB_URL",
    url(["http", "https"], { credentials: false }),
    "https://github.com",
    address,
  ),
  githubToken: setting("CODEREACH_GITHUB_TOKEN", token, null, secret),
  githubAppId: setting("CODEREACH_GITHUB_APP_ID", token, null),
  githubAppKey: setting("CODEREACH_GITHUB_APP_KEY", privateKey, null, secret),
  githubWebhookSecret: setting("CODEREACH_GITHUB_WEBHOOK_SECRET", text, null, secret),
  gitlabUrl: setting(
    "CODEREACH_GITLAB_URL",
    url(["http", "https"], { credentials: false }),
    "https://gitlab.com",
    address,
  ),
  gitlabToken: setting("CODEREACH_GITLAB_TOKEN", token, null, secret),
  gitlabWebhookSecret: setting("CODEREACH_GITLAB_WEBHOOK_SECRET", text, null, secret),

  intentModelUrl: setting("CODEREACH_INTENT_MODEL_URL", url(["http", "https"], { credentials: false }), null, address),
  intentModel: setting("CODEREACH_INTENT_MODEL", text, null),
  intentModelKey: setting("CODEREACH_INTENT_MODEL_KEY", token, null, secret),
  intentModelTimeoutSeconds: setting("CODEREACH_INTENT_MODEL_TIMEOUT_SECONDS", seconds(0.01), 5),

  embeddingModel: setting("CODEREACH_EMBEDDING_MODEL", text, null),
  embeddingUrl: setting("CODEREACH_EMBEDDING_MODEL_URL", url(["http", "https"], { credentials: false }), null, address),
  embeddingApiKey: setting("CODEREACH_EMBEDDING_MODEL_KEY", token, null, secret),

  include: setting("CODEREACH_INCLUDE", globs, INDEXER.include),
  exclude: setting("CODEREACH_EXCLUDE", globs, INDEXER.exclude),
  indexCredentials: setting("CODEREACH_INDEX_CREDENTIALS", yesOrNo, INDEXER.indexCredentials),
  maxFileBytes: setting("CODEREACH_MAX_FILE_BYTES", whole(1), INDEXER.maxFileBytes),
  maxFiles: setting("CODEREACH_MAX_FILES", whole(1), INDEXER.maxFiles),
  maxTreeBytes: setting("CODEREACH_MAX_TREE_BYTES", whole(1), INDEXER.maxTreeBytes),
  overlayTtlSeconds: setting("CODEREACH_OVERLAY_TTL_SECONDS", whole(1), INDEXER.overlayTtlSeconds),
  retentionSeconds: setting("CODEREACH_RETENTION_SECONDS", whole(0), INDEXER.retentionSeconds),
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;

/** What each setting cannot work without. Half a configuration is a mistake, never a reason to fall back. */
export const NEEDS: Partial<Record<SettingName, SettingName>> = {
  neo4jUrl: "neo4jPassword",
  neo4jUser: "neo4jUrl",
  neo4jPassword: "neo4jUrl",
  neo4jDatabase: "neo4jUrl",
  githubAppId: "githubAppKey",
  githubAppKey: "githubAppId",
  intentModelUrl: "intentModel",
  intentModel: "intentModelUrl",
  intentModelKey: "intentModelUrl",
  embeddingUrl: "embeddingModel",
  embeddingApiKey: "embeddingUrl",
};

/** Read by the project's scripts rather than by the product. */
export const OTHER_VARIABLES = ["CODEREACH_SERVICES_CACHE"];
