import { expect, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { writeFiles } from "../../../../test/support/projects.js";
import { reviewEdits, reviewOf, sidesOf } from "../../../../test/support/review.js";
import { parseCodeowners } from "./owners.js";
import { reachByModule, reachByOwner } from "./reach.js";

test("dependents come with their path, module and owners, also behind what was removed", async () => {
  const { review } = await reviewOf(`
    //- .github/CODEOWNERS
    * @org/all
    /web/ @org/web @org/design
    //- core/money.ts
    -| export function round(n: number) { return n; }
    +| export function round(n: number) { return n | 0; }
    -| export function tax() { return "rate"; }
    export function total() { return round(1); }
    //- web/page.ts
    import * as money from "../core/money";
    export function price() { return money.total(); }
    export function duty() { return money.tax(); }
    export function page() { return duty(); }
    export function apart() {}
  `);
  expect(review.reach.map(({ symbol, path }) => [symbol, ...path].map(({ name }) => name).join(" "))).toEqual([
    "total round",
    "duty tax",
    "price total round",
    "page duty tax",
  ]);
  const sizes = (groups) => groups.map(({ name, dependents }) => `${name} ${dependents.length}`);
  expect(sizes(reachByModule(review.reach))).toEqual(["web 3", "core 1"]);
  expect(sizes(reachByOwner(review.reach))).toEqual(["@org/design 3", "@org/web 3", "@org/all 1"]);
  expect(review.broken).toMatchObject([{ owners: ["@org/web", "@org/design"], reason: "tax was removed." }]);
  expect(review.untested.map(({ name }) => name)).toEqual(["round"]);
});

test.each([
  ["*.js @a", "src/x.js", ["@a"]],
  ["docs/* @a", "docs/x.md", ["@a"]],
  ["docs/* @a", "docs/deep/x.md", []],
  ["/* @a", "x.md", ["@a"]],
  ["/* @a", "docs/x.md", []],
  ["* @a", "docs/deep/x.md", ["@a"]],
  ["apps/ @a", "src/apps/x/y.ts", ["@a"]],
  ["/apps/ @a\n/apps/github", "apps/github/x.ts", []],
  ["**/logs @a dev@example.com # all logs", "a/logs/x", ["@a", "dev@example.com"]],
  ["/my\\ folder/ @a\r\n", "my folder/x", ["@a"]],
  ["/app/[id]/ @a", "app/[id]/page.tsx", ["@a"]],
  ["/Docs/ @a", "docs/x", []],
])("CODEOWNERS %j gives %s to %j", (text, path, owners) => {
  expect(parseCodeowners(text)(path)).toEqual(owners);
});

test.each([
  [
    "TypeScript",
    `//- package.json
{ "name": "money", "version": "1.0.0", "exports": "./index.ts" }
//- index.ts
-| export function gone() { return "gone"; }
-| export function grows(a: number) {}
+| export function grows(a: number, b: number) {}
-| export function moves() { return [1, 2]; }
+| export { moves } from "./moved";
-| export function optional() {}
+| export function optional(a = 1) {}
export interface Priced {
  cost(): number;
+|   tax(): number;
}
//- moved.ts
+| export function moves() { return [1, 2]; }`,
    `//- package.json
{ "name": "shop", "dependencies": { "money": "1" }, "devDependencies": { "vitest": "4" } }
//- CODEOWNERS
* @org/shop
//- cart.ts
import * as money from "money";
export function pay() {
  money.gone();
  money.grows(1);
  money.moves();
  money.optional();
}
export class Item implements money.Priced { cost() { return 1; } }
//- cart.test.ts
import { pay } from "./cart";
test("pays", () => pay());`,
    ["cart.ts:3", "cart.ts:4", "cart.ts:8"],
    "pays",
  ],
  [
    "Go",
    `//- go.mod
module example.com/money
//- money.go
package money
-| func Gone() string { return "gone" }
-| func Grows(a int) {}
+| func Grows(a, b int) {}
-| func Moves() []int { return []int{1, 2} }
//- moved.go
+| package money
+| func Moves() []int { return []int{1, 2} }`,
    `//- go.mod
module example.com/shop
require example.com/money v1.0.0
//- CODEOWNERS
* @org/shop
//- cart.go
package shop
import "example.com/money"
func Pay() {
  money.Gone()
  money.Grows(1)
  money.Moves()
}
//- cart_test.go
package shop
import "testing"
func TestPay(t *testing.T) { Pay() }`,
    ["cart.go:4", "cart.go:5"],
    "TestPay",
  ],
])(
  "a change to a %s library lists broken callers, tests and owners elsewhere",
  async (_, library, user, lines, name) => {
    const { base, head } = sidesOf(library);
    const money = await indexProject(base, { name: "money" });
    await indexProject(user, { name: "shop", into: money });
    writeFiles(money.folder, head);
    const review = await reviewEdits(money);
    expect(review.broken.map(({ site, owners }) => `${site.repo} ${site.path}:${site.line} ${owners}`)).toEqual(
      lines.map((line) => `shop ${line} @org/shop`),
    );
    expect(review.tests).toMatchObject([{ repo: "shop", name }]);
    expect(review.commands).toMatchObject([{ repo: "shop" }]);
  },
);
