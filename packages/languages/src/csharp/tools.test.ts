import { expect, test } from "vitest";
import { analyse } from "../../../../test/support/analyse.js";
import { profile } from "./profile/index.js";
import { dotnetTest } from "./profile/runners/dotnet-test.js";

test("a command filters by class and method, and by the method alone where other classes inherit it", async () => {
  const { symbols } = await analyse({
    "Tests.cs": "class CartTests { [Fact] void Adds() {} } abstract class Shared { [TestCase(1)] void Sums(int n) {} }",
  });
  const [, cart, adds, shared, sums] = symbols;
  const file = {
    path: "Tests.cs",
    lines: undefined,
    isWhole: false,
    tests: [
      [cart, adds],
      [shared, sums],
    ],
  };
  expect(dotnetTest.select([file], { directory: "", program: [] })).toEqual([
    ["--filter", "FullyQualifiedName~CartTests.Adds|FullyQualifiedName~.Sums"],
  ]);
});

test.each([
  ["   at Shop.Cart.Add[T](T item, Int32 n) in /src/Shop/Cart.cs:line 12", "Add"],
  ["   at Shop.Cart.<>c.<Total>b__3_0(Item it) in /src/Shop/Cart.cs:line 12", "Total"],
  ["/src/Shop/Cart.cs(12,7): error CS1061: no such member [/src/Shop/Shop.csproj]", undefined],
])("the frame %j names its place", (line, name) => {
  const groups = profile.output.frames.map((frame) => frame.exec(line)?.groups).find(Boolean);
  expect([groups.path, groups.line, groups.name]).toEqual(["/src/Shop/Cart.cs", "12", name]);
});

test.each([
  ["1.2.0", "1.1.0", true],
  ["1.2.0", "3.0.0", false],
  ["[1.0,2.0)", "2.0.0", true],
  ["1.*", "1.9.0", false],
])("whether the range %s excludes %s", (range, version, isExcluded) => {
  expect(profile.ecosystem.excludes(range, version)).toBe(isExcluded);
});
