import { expect, test } from "vitest";
import { hasSecretName } from "./credentials.js";

test.each([
  ".env~",
  "#.env#",
  ".env_prod",
  "prod.env.bak",
  ".env copy",
  "secrets.yaml.orig",
  "a/prod.tfvars.json",
  "x.tfstate.backup",
])("%s is named like a secret", (path) => expect(hasSecretName(path)).toBe(true));

test.each([".env_example", ".env.sample.bak", "secrets.py", "environment.md~", "keys.old"])("%s is not", (path) =>
  expect(hasSecretName(path)).toBe(false),
);
