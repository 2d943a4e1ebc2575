import { expect, test } from "vitest";
import { fullName, renderSite } from "./lines.js";
import { flowchart } from "./mermaid.js";
import { PLAIN } from "./style.js";

const site = { repo: "app", path: "a.ts", line: 3, column: 1, text: "  run();" };

test("a site names its repository beside its path, and only away from home", () => {
  expect(renderSite(site, "app", PLAIN)).toBe("a.ts:3  run();");
  expect(renderSite(site, "lib", PLAIN)).toBe("a.ts:3 (app)  run();");
});

test("of a long line, the part around the name shows", () => {
  const text = `${"a + ".repeat(500)}run()${" + b".repeat(500)}`;
  const shown = renderSite({ ...site, text, column: 2001 }, "app", PLAIN);
  expect(shown).toMatch(/^a\.ts:3 {2}….*run\(\).*…$/);
  expect(shown.length).toBeLessThan(180);
});

test("the titles of tests are set apart", () => {
  expect(fullName({ id: "app:a.ts#Cart.adds v1%2E2", qualifiedName: "Cart.adds v1.2" })).toBe("Cart > adds v1.2");
});

test("a name stays text in a flowchart", () => {
  const label = '"]; click n0 call x() <b>`@me`\n%%{init}';
  const chart = flowchart([{ from: { key: "a", label }, to: { key: "b", label: "end" }, label }]);
  expect(chart.split("\n")).toHaveLength(4);
  expect(chart.replaceAll(/"[\w #;().]*"/g, "TEXT")).toBe("flowchart LR\n  n0[TEXT]\n  n1[TEXT]\n  n0 -->|TEXT| n1");
});

test("a large flowchart says what it leaves out", () => {
  const node = (key) => ({ key, label: key });
  const chart = flowchart(Array.from({ length: 400 }, (_, i) => ({ from: node(`f${i}`), to: node("hub") })));
  expect([chart.match(/-->/g)?.length, chart.includes("and 250 more links")]).toEqual([150, true]);
});
