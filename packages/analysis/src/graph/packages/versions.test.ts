import { expect, test } from "vitest";
import { excludes } from "./versions.js";

test.each([
  ["npm", "^1.2.0", "1.9.0", false],
  ["npm", "^1.2.0", "2.0.0", true],
  ["npm", "workspace:*", "2.0.0", false],
  ["pypi", ">=3.1.0", "3.2.0.dev", false],
  ["pypi", ">=2,<3", "3.0", true],
  ["pypi", "~=2.2", "2.9", false],
  ["pypi", "~=2.2.1", "2.3", true],
  ["pypi", "==1.4.*", "1.4.7", false],
  ["pypi", "!=1.4", "1.4.0", true],
  ["pypi", "^0.3", "0.4", true],
  ["pypi", "^1 || ^2", "2.1", false],
  ["maven", "[1.0,2.0)", "2.0", true],
  ["maven", "(,1.0],[1.2,)", "1.3", false],
  ["maven", "1.17.2", "1.18.1-SNAPSHOT", true],
  ["maven", "1.+", "1.18", false],
  ["maven", "${lib.version}", "1.18", false],
  ["go", "v1.9.0", "v1.8.0", true],
  ["go", "v1.9.0", null, false],
])("%s: %s excludes %s: %s", (ecosystem, range, version, expected) => {
  expect(excludes(ecosystem, range, version)).toBe(expected);
});
