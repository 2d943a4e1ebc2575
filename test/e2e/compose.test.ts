import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const text = read("docker-compose.yml");
const { services } = parse(text, { merge: true });

test("Compose publishes only the gateway's port, on loopback, and checks every service's health", () => {
  const published = Object.entries(services).flatMap(([name, { ports = [] }]) => ports.map((port) => [name, port]));

  expect(published).toEqual([["gateway", expect.stringMatching(/^127\.0\.0\.1:/)]]);
  for (const service of Object.values(services)) expect(service).toHaveProperty("healthcheck.test");
});

test("no secret has a default", () => {
  const secrets = [...text.matchAll(/(?<!\$)\$\{(\w*(?:PASSWORD|TOKEN))(..)/g)].map(([, name, how]) => name + how);

  expect(new Set(secrets)).toEqual(new Set(["NEO4J_PASSWORD:?", "REDIS_PASSWORD:?", "CODEREACH_ADMIN_TOKEN:?"]));
});

test("every setting that the containers get is a documented one", () => {
  const names = new Set(`${text}${read("infra/Dockerfile")}`.match(/CODEREACH_\w+/g));

  expect(names.size).toBeGreaterThan(5);
  for (const name of names) expect(read("docs/settings.md")).toContain(`\`${name}\``);
});
