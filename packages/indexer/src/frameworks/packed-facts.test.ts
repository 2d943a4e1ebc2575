import { expect, test } from "vitest";
import { factsOf } from "../../../../test/support/facts.js";
import { SOURCES } from "../../../../test/support/samples.js";
import { packFacts, unpackFacts } from "./packed-facts.js";

const EVERY_KIND = `
import os, lib
from typing import List
class A(lib.Base):
    def run(self, a, *rest, b: List[int] = None):
        self.x = {"k": [a, 1], **lib.DEFAULTS}
        for item in rest:
            lib.get(f"/{item}" if a else "%s" % b, self.run, lib.make().url, key=os.environ["K"], __proto__=lambda: a.b)
        return self.x
`;

test("facts come back as they were, packed or as plain JSON", async () => {
  const samples = Object.entries({ ...SOURCES, "kinds.py": EVERY_KIND }).filter(([path]) =>
    /\.(py|go|java|ts)$/.test(path),
  );
  expect(samples.length).toBeGreaterThan(4);
  for (const [path, text] of samples) {
    const plain = JSON.stringify(await factsOf({ [path]: text }));
    expect(unpackFacts(packFacts(JSON.parse(plain))), path).toStrictEqual(JSON.parse(plain));
    expect(unpackFacts(plain), path).toStrictEqual(JSON.parse(plain));
  }
});
