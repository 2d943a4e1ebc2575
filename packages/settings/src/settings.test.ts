import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { scrubber } from "@codereach/runtime/operations/logging";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSettings, secretsOf } from "./index.js";
import { SETTINGS } from "./table.js";

function faultOf(env, flags = {}) {
  try {
    readSettings(flags, env);
  } catch (error) {
    expect(error.code).toBe("BAD_SETTINGS");
    return error.message;
  }
  return null;
}

test("docs/settings.md has each setting, with its flag and its default, and no other", () => {
  const page = readFileSync(new URL("../../../docs/settings.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `(CODEREACH_\w+)` \|(.*?)\|(.*?)\|/gm)];
  const documented = rows.map(([, ...cells]) => cells.map((cell) => cell.trim().replaceAll("`", "")));
  const actual = Object.values(SETTINGS).map(({ variable, flag, default: value }) => [
    variable,
    flag ?? "",
    variable === "CODEREACH_HOME" ? "the platform's" : String(value ?? ""),
  ]);
  expect(documented.sort()).toEqual(actual.sort());
});

test("a flag wins over its variable, and an empty variable is unset", () => {
  const env = {
    CODEREACH_PORT: "1",
    CODEREACH_REDIS_URL: "",
    CODEREACH_HOME: "data",
    CODEREACH_EXCLUDE: "*.{a,b}, c/**,",
  };
  expect(readSettings({ port: "2" }, env)).toMatchObject({
    port: 2,
    redisUrl: null,
    home: resolve("data"),
    exclude: ["*.{a,b}", "c/**"],
    warnings: [],
  });
});

test("every fault is reported together, under the name that the user wrote", () => {
  const env = { CODEREACH_JOB_MEMORY_MB: "lots", CODEREACH_NEO4J_URL: "bolt://db", CODEREACH_NEO4J_PASS: "x" };
  expect(faultOf(env, { port: "70000" }).split("\n  ").slice(1)).toEqual([
    '--port must be a whole number from 0 to 65535, not "70000".',
    'CODEREACH_JOB_MEMORY_MB must be a whole number from 16 to 1048576, not "lots".',
    "CODEREACH_NEO4J_URL needs CODEREACH_NEO4J_PASSWORD. Set both, or neither.",
    "CODEREACH_NEO4J_PASS is not a setting and is ignored. Did you mean CODEREACH_NEO4J_PASSWORD?",
  ]);
});

test("a Neo4j password alone does not fall back to SQLite", () => {
  expect(faultOf({ CODEREACH_NEO4J_PASSWORD: "hunter22" })).toContain("needs CODEREACH_NEO4J_URL");
});

test.each([
  ["CODEREACH_REDIS_URL", "http://:hunter22@cache"],
  ["CODEREACH_REDIS_URL", "redis://:hunter22%@cache"],
  ["CODEREACH_REDIS_URL", "redis://:hunter22%ff@cache"],
  ["CODEREACH_NEO4J_URL", "bolt://neo4j:hunter22@db"],
  ["CODEREACH_SERVER", "https://me:hunter22@gateway"],
  ["CODEREACH_ADMIN_TOKEN", "hunter22 and more"],
])("the fault in %s=%s does not repeat the secret", (name, value) => {
  expect(faultOf({ [name]: value })).toContain(`${name} must be`);
  expect(faultOf({ [name]: value })).not.toContain("hunter22");
});

test("a log line loses every secret, however it is written", () => {
  const env = { CODEREACH_REDIS_URL: "redis://:p%40ssword@cache", CODEREACH_ADMIN_TOKEN: 'quoted"token' };
  const scrub = scrubber(secretsOf(readSettings({}, env)));
  const line = JSON.stringify({ msg: 'p@ssword p%40ssword quoted"token https://me:other@host/x.git' });
  expect(JSON.parse(scrub(line)).msg).toBe("[hidden] [hidden] [hidden] https://[hidden]@host/x.git");
});

test("any values give settings or a clear error", () => {
  const variable = fc.constantFrom(...Object.values(SETTINGS).map((setting) => setting.variable));
  const value = fc.oneof(
    fc.string(),
    fc.webUrl(),
    fc.double().map(String),
    fc.string().map((text) => `redis://:${text}@h`),
  );
  const property = fc.property(fc.dictionary(variable, value, { maxKeys: 3 }), (env) => {
    if (faultOf(env) === null) expect(secretsOf(readSettings({}, env))).toBeInstanceOf(Array);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});
