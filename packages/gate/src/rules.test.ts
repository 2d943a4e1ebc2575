import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_READINGS } from "./default-readings.js";
import { INTENT_OF_ROUTE } from "./intents.js";
import { masked, mentionsIn } from "./mentions.js";
import { headOf, MAX_READ, readingsOf } from "./request.js";
import { sentenceRules } from "./rules.js";

const firstReading = (request: string) => readingsOf(request).next().value;

test.each([...sentenceRules(), ...DEFAULT_READINGS])(
  "$name is the first rule to match its example",
  ({ name, example }) => {
    expect(firstReading(example).rule).toBe(name);
  },
);

test.each([
  ["Could you please tell me who calls parse_config?", "who-calls", "parse_config", ""],
  ["how does `main` reach Store.save()", "call-path", "`main`", "Store.save()"],
  ['find "what breaks if I rename this"', "text-occurs", 'find "what breaks if I rename this"', ""],
  ["We may drop parse_config. Does anything rely on it?", "who-imports", "parse_config", ""],
  ["show the defintion of parse_config so I know how it works", "definition", "parse_config", ""],
  ["which files rely on parse_config", "who-imports", "parse_config", ""],
  ["remove_node", "definition", "remove_node", ""],
  ["delete method of Store", "definition", "delete method of Store", ""],
])("a rule reads the shape of %j, never the words inside a name or a quotation", (request, rule, subject, other) => {
  expect(firstReading(request)).toMatchObject({ rule, subject, other });
});

test.each([
  ["who calls run_it", "callers"],
  ["where is run_it invoked", "callers"],
  ["where is open_count reset", "references"],
  ["where is open_count overwritten", "references"],
  ["what does run_it call", "callees"],
  ["functions called by run_it", "callees"],
  ["which classes inherit from BaseNode", "subtypes"],
  ["what does BaseNode inherit from", "supertypes"],
  ["which services call billing", "services"],
  ["which repos use billing", "repositories"],
  ["who maintains src/app", "owners"],
  ["who last touched src/app", "history"],
  ["which endpoints does nobody call", "uncalledEndpoints"],
  ["dependencies between the packages", "modules"],
  ["dependencies of src/app", "imports"],
  ["where are the Python dependencies listed", "packages"],
])("the direction and the nouns of %j choose the route %s", (request, route) => {
  expect(firstReading(request).routes[0]).toBe(route);
});

test.each([
  "A path like //evil.com/ makes the trailing slash redirect point to another site.",
  "Unchanged header dependencies are written to the deps log again on every build.",
  'Pressing Ctrl-C prints "Aborted!" and exits with status 1. Where is that decided, and can I get the exception instead?',
])("the report %j gets ranked source, whatever it quotes or mentions", (request) => {
  expect(firstReading(request).routes[0]).toBe("bundle");
});

test("the committed weights read the reference requests as they are labelled", () => {
  const lines = readFileSync(new URL("../../../test/data/gate.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const misread = lines
    .map((line) => JSON.parse(line))
    .filter(
      ({ request, intent, also }) =>
        ![intent, ...also].includes(INTENT_OF_ROUTE[firstReading(request)?.routes[0] ?? "bundle"]),
    );
  expect(misread.length / lines.length).toBeLessThan(0.03);
});

test("a slip is mended, and a real word is not", () => {
  expect(headOf("shwo the three stats of a form")).toBe("show the three stats of a form");
});

test("mentions are told by their shape", () => {
  const found = mentionsIn(`is Context.json (see src/a.ts:3, e.g. "a b") like run() or /x+\\d/ in it's README.md?`);
  expect(found.map(({ shape, text }) => `${shape} ${text}`)).toEqual([
    "name Context.json",
    "path src/a.ts:3",
    "literal a b",
    "name run()",
    "regex x+\\d",
    "path README.md",
  ]);
});

test("rules read a bounded start of any request, with mentions masked in place", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(...sentenceRules().map(({ example }) => example), '"', "`", "\n"),
  );
  fc.assert(
    fc.property(fc.array(piece), fc.nat(200), (pieces, times) => {
      const request = pieces.join(" ").repeat(times);
      const head = headOf(request);
      expect(head.length).toBeLessThanOrEqual(MAX_READ);
      expect(masked(head, mentionsIn(head))).toHaveLength(head.length);
      for (const reading of readingsOf(request)) expect(head).toContain(reading.head);
    }),
    { seed: 1, numRuns: 300 },
  );
});
