import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROJECT_KEYS, parseProjectFile } from "./project-file.js";

test("a mistake is reported with its line, and costs only its own entry", () => {
  const { exclude, tests, aliases, mistakes } = parseProjectFile(
    ["exclude:", "  - old", "  - ../up", "  - *.snap", "  - [a]", "tests: 1.10", "maxFiles: 9", "aliases: src"].join(
      "\r\n",
    ),
  );
  expect({ exclude, tests, aliases }).toEqual({ exclude: ["old"], tests: ["1.10"], aliases: [] });
  expect(mistakes.map((it) => it.slice(0, 30))).toEqual([
    "Line 3: Give a path inside the",
    "Line 4: A value that starts wi",
    "Line 5: Give a path, or a list",
    "Line 7: `maxFiles` is unknown.",
    'Line 8: Write each alias as `"',
  ]);
});

test("a text that is not YAML, or is too long, gives no settings and says why", () => {
  expect(parseProjectFile("exclude: [a]\naliases:\n  @: src\n")).toMatchObject({
    exclude: [],
    mistakes: [expect.stringMatching(/^Line 3: This is not valid YAML/)],
  });
  expect(parseProjectFile("#".repeat(60_000)).mistakes[0]).toContain("over 50,000 characters");
  expect(parseProjectFile("# nothing yet\nexclude:\n").mistakes).toEqual([]);
});

test("the JSON Schema has every key", () => {
  const schema = JSON.parse(readFileSync(new URL("../../../docs/codereach.schema.json", import.meta.url), "utf8"));
  expect(Object.keys(schema.properties)).toEqual(["$schema", ...PROJECT_KEYS]);
});
