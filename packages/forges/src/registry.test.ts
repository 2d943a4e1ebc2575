import { expect, test } from "vitest";
import { accessOf, projectAt } from "./registry.js";

const settings = {
  githubUrl: "https://github.com",
  githubToken: "hub",
  githubAppId: "1",
  githubAppKey: "key",
  gitlabUrl: "https://example.com:8443/lab/",
  gitlabToken: "lab",
};

test.each([
  ["https://GitHub.com/acme/api.git", "github acme/api"],
  ["git@github.com:acme/api", "github acme/api"],
  ["https://example.com:8443/lab/acme/team/api.git", "gitlab acme/team/api"],
  ["ssh://git@example.com:2222/acme/team/api.git", "gitlab acme/team/api"],
  ["https://example.com/lab/acme/api.git", null],
  ["https://github.com.example.org/acme/api.git", null],
  ["file:///srv/acme/api", null],
])("%s is the project %s", (url, expected) => {
  const place = projectAt(settings, url);
  expect(place && `${place.forge} ${place.path}`).toBe(expected);
});

test("credentials are for the configured address alone", () => {
  expect(accessOf(settings, "gitlab")).toMatchObject({ api: "https://example.com:8443/lab/api/v4", token: "lab" });
  const { token, app } = accessOf(settings, "github", "https://git.example.org");
  expect([token, app]).toEqual([null, undefined]);
});
