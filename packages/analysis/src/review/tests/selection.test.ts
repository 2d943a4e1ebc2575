import { execSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { reviewOf } from "../../../../../test/support/review.js";
import type { Review } from "../result.js";

const namesOf = ({ tests }: Review) => tests.map(({ fullName, path }) => fullName ?? path);
const commandsOf = ({ commands }: Review) => commands.map(({ command }) => command);

const { VITEST, VITEST_POOL_ID, VITEST_WORKER_ID, NODE_OPTIONS, ...env } = process.env;
const runAll = (review: Review, folder: string, flags = "") =>
  commandsOf(review)
    .map((command) =>
      execSync(command.replace(/\)?$/, ` ${flags}$&`), {
        cwd: folder,
        encoding: "utf8",
        env: { ...env, GOTOOLCHAIN: "local" },
      }),
    )
    .join("");

const ROUND = `-| export function round(n) { return n; }
      +| export function round(n) { return n + 0; }`;

describe("selection", () => {
  test("a test may reach a method through an interface that its class fits without saying so", async () => {
    const { review } = await reviewOf(`
      //- store.ts
      export interface Store { save(id: string): number }
      export class Disk {
      -|   save(id: string) { return 1; }
      +|   save(id: string) { return 2; }
      }
      export const open = (): Store => new Disk();
      //- store.test.ts
      import { test } from "vitest";
      import { open } from "./store";
      test("saves", () => { open().save("a"); });
      test("idles", () => {});
    `);
    expect(review.tests).toMatchObject([{ name: "saves" }]);
  });

  test("a test may reach a change through a call whose overload is not known", async () => {
    const { review } = await reviewOf(`
      //- src/main/java/shop/Price.java
      package shop;
      public class Price {
        public static int of(org.money.Euro amount) { return round(1); }
        public static int of(org.money.Yen amount) { return 0; }
      -|   static int round(int n) { return n; }
      +|   static int round(int n) { return n + 0; }
      }
      //- src/main/java/shop/Cart.java
      package shop;
      public class Cart {
        public static int total() { return Price.of(org.money.Bank.draw()); }
        public static int of(org.money.Euro amount) { return 0; }
        public static int of(org.money.Yen amount) { return 0; }
      }
      //- src/test/java/shop/PriceTest.java
      package shop;
      import org.junit.jupiter.api.Test;
      class PriceTest {
        @Test void direct() { Price.of(org.money.Bank.draw()); }
        @Test void onAnotherClass() { Cart.of(org.money.Bank.draw()); }
      }
      //- src/test/java/shop/CartTest.java
      package shop;
      import org.junit.jupiter.api.Test;
      class CartTest {
        @Test void throughTheCart() { Cart.total(); }
        @Test void namesake() { Cart.of(org.money.Bank.draw()); }
      }
    `);
    expect(review.tests).toMatchObject([
      { name: "direct", certainty: "POSSIBLE", reason: "It may use Price.of → Price.round." },
      { name: "throughTheCart", certainty: "POSSIBLE" },
    ]);
  });

  test("goes through calls, dispatch, hooks and top-level code, nearest first, and not through types or other classes", async () => {
    const { review } = await reviewOf(`
      //- money.ts
      ${ROUND}
      export interface Priced { cost(): number }
      export class Cart implements Priced { cost() { return round(1); } }
      export const costOf = (item: Priced) => item.cost();
      export class Gift implements Priced { cost() { return 0; } }
      export const describeIt = (item: Cart) => "a cart";
      //- money.test.ts
      import { beforeEach, describe, test } from "vitest";
      import { Cart, costOf, describeIt, Gift, round } from "./money";
      test("another class", () => { costOf(new Gift()); });
      test("far", () => { costOf(new Cart()); });
      test("near", () => { round(1); });
      test("apart", () => { describeIt(new Cart()); });
      describe("hooked", () => {
        beforeEach(() => { round(2); });
        describe("inner", () => { test("set up", () => {}); });
      });
      //- loaded.test.ts
      import { test } from "vitest";
      import { round } from "./money";
      round(3);
      test("on load", () => {});
    `);
    expect(namesOf(review)).toEqual(["on load", "near", "hooked > inner > set up", "far"]);
    expect(review.tests.at(-1)).toMatchObject({
      certainty: "DISPATCH",
      reason: "It uses costOf → Priced.cost → Cart.cost → round.",
    });
    expect(review.untested).toEqual([]);
  });

  test("a new import selects only the tests of the code that uses it", async () => {
    const { review } = await reviewOf(`
      //- a.ts
      export const a = () => 1;
      //- b.ts
      +| import { a } from "./a";
      -| export const b = () => 1;
      +| export const b = () => a();
      export const c = () => 1;
      //- b.test.ts
      import { b, c } from "./b";
      test("b", () => { b(); });
      test("c", () => { c(); });
    `);
    expect(namesOf(review)).toEqual(["b"]);
    expect(review.caveats).toMatchObject([{ code: "UNKNOWN_TEST_RUNNER" }]);
  });

  test("a suite that test files share runs in those files", async () => {
    const { review } = await reviewOf(`
      //- money.ts
      ${ROUND}
      //- test/contract.ts
      import { test } from "vitest";
      import { round } from "../money";
      export function contract() { test("rounds", () => { round(1); }); }
      //- test/disk.test.ts
      import { test } from "vitest";
      import { contract } from "./contract";
      contract();
      test("its own", () => {});
    `);
    expect(namesOf(review)).toEqual(["rounds", "test/disk.test.ts", "its own"]);
    expect(commandsOf(review)).toEqual(["npx vitest run test/disk.test.ts"]);
  });

  test("pytest: fixtures, set-up methods and inherited tests", async () => {
    const { review } = await reviewOf(`
      //- pyproject.toml
      [project]
      name = "shop"
      //- shop.py
      -| def total(): return 1
      +| def total(): return 2
      //- tests/conftest.py
      import pytest
      from shop import total
      @pytest.fixture
      def cart(): return total()
      @pytest.fixture
      def paid(cart): return cart
      //- tests/auto/conftest.py
      import pytest
      from shop import total
      @pytest.fixture(autouse=True)
      def always(): total()
      //- tests/auto/test_auto.py
      def test_any(): pass
      //- tests/test_cart.py
      from shop import total
      def test_paid(paid): pass
      def test_apart(): pass
      class TestBase:
          def setup_method(self): total()
          def test_one(self): pass
      class TestMore(TestBase):
          def test_two(self): pass
    `);
    expect(namesOf(review).sort()).toEqual(["TestBase.test_one", "TestMore.test_two", "test_any", "test_paid"]);
    expect(review.commands[0].args.sort()).toEqual([
      "pytest",
      "tests/auto/test_auto.py",
      "tests/test_cart.py::TestBase::test_one",
      "tests/test_cart.py::TestMore::test_one",
      "tests/test_cart.py::TestMore::test_two",
      "tests/test_cart.py::test_paid",
    ]);
  });

  test.each([
    [
      "//- pom.xml\n<project><modules><module>core</module></modules></project>\n//- core/pom.xml\n<project/>",
      "mvn test -pl core -am -Dsurefire.failIfNoSpecifiedTests=false '-Dtest=shop.CartTest#adds,shop.CartTest$Empty#isFree'",
    ],
    [
      "//- settings.gradle\ninclude 'core'\n//- gradlew\n#!/bin/sh\n//- core/build.gradle\nplugins {}",
      "./gradlew :core:test --tests shop.CartTest.adds --tests 'shop.CartTest$Empty.isFree'",
    ],
  ])("JUnit: set-up and nested classes, built by %j", async (build, command) => {
    const { review } = await reviewOf(`${build}
//- core/src/main/java/shop/Cart.java
package shop;
-| class Cart { static int total() { return 1; } }
+| class Cart { static int total() { return 2; } }
//- core/src/test/java/shop/CartTest.java
package shop;
import org.junit.jupiter.api.*;
class CartTest {
  @Test void adds() { Cart.total(); }
  @Test void apart() {}
  @Nested class Empty {
    @BeforeEach void prepare() { Cart.total(); }
    @Test void isFree() {}
  }
}`);
    expect(commandsOf(review)).toEqual([command]);
  });

  test("jest is found in the nearest manifest that names it", async () => {
    const { review } = await reviewOf(`
      //- web/package.json
      { "devDependencies": { "jest": "30" } }
      //- web/money.js
      ${ROUND}
      //- web/money.test.js
      import { round } from "./money";
      it("rounds", () => round(1));
      it("apart", () => {});
    `);
    expect(commandsOf(review)).toEqual(["(cd web && npx jest --runTestsByPath money.test.js -t '(^| )(rounds)$')"]);
  });
});

describe("commands run exactly the selected tests", () => {
  const TITLE = "it's $(touch pwned); (a|b) [c]*";
  const project = (runner: string) => `
      //- my app/package.json
      { "type": "module" }
      //- my app/money.js
      ${ROUND}
      //- my app/money.test.js
      import { describe, it } from "${runner}";
      import { round } from "./money.js";
      describe("money", () => {
        it("${TITLE}", () => { round(1); console.log("RAN odd"); });
        it("rounds", () => { round(1); console.log("RAN plain"); });
        it("rounds not", () => { console.log("RAN apart"); });
      });
      //- my app/made.test.js
      import { it } from "${runner}";
      import { round } from "./money.js";
      for (const n of [1]) it(\`made \${n}\`, () => { round(n); console.log("RAN made"); });
    `;

  test.each(["vitest", "node:test"])("%s", async (runner) => {
    const { review, folder } = await reviewOf(project(runner));
    symlinkSync(
      fileURLToPath(new URL("../../../../../node_modules", import.meta.url)),
      join(folder, "my app/node_modules"),
    );
    const output = runAll(review, folder, runner === "vitest" ? "--disableConsoleIntercept" : "");
    expect(output.match(/RAN \w+/g)?.sort()).toEqual(["RAN made", "RAN odd", "RAN plain"]);
    expect(existsSync(join(folder, "my app/pwned"))).toBe(false);
  });

  test("go test", async () => {
    const { review, folder } = await reviewOf(`
      //- go.mod
      module example.com/shop

      go 1.21
      //- cart/cart.go
      package cart
      import "fmt"
      type Cart struct{}
      -| func (Cart) String() string { return "a" }
      +| func (Cart) String() string { return "b" }
      func Show() string { return fmt.Sprint(Cart{}) }
      //- cart/cart_test.go
      package cart
      import "testing"
      func TestShow(t *testing.T) { t.Run("inner", func(t *testing.T) { Show() }) }
      func TestShowNot(t *testing.T) {}
    `);
    expect(runAll(review, folder, "-v -vet=off").match(/PASS: \S+/g)).toEqual([
      "PASS: TestShow",
      "PASS: TestShow/inner",
    ]);
  });
});
