import { expect, test } from "vitest";
import { reviewOf } from "../../../../../test/support/review.js";
import type { Review } from "../result.js";

const namesOf = ({ tests }: Review) => tests.map(({ name }) => name);
const commandsOf = ({ commands }: Review) => commands.map(({ command }) => command).sort();

test("TypeScript: data, snapshots, mocks, set-up files and versions select their own tests", async () => {
  const { review } = await reviewOf(`
    //- package.json
    -| { "devDependencies": { "jest": "29", "dayjs": "1.0.0" } }
    +| { "devDependencies": { "jest": "29", "dayjs": "1.1.0" } }
    //- rates.json
    -| { "vat": 1 }
    +| { "vat": 2 }
    //- rates.test.js
    import rates from "./rates.json";
    test("json", () => rates.vat);
    //- __snapshots__/view.test.js.snap
    -| one
    +| two
    //- view.test.js
    test("snapshot", () => {});
    //- mail.js
    export function send() {}
    //- __mocks__/mail.js
    -| export function send() { return 1; }
    +| export function send() { return 2; }
    //- mail.test.js
    jest.mock("./mail");
    test("mock", () => {});
    //- day.test.js
    import dayjs from "dayjs";
    test("version", () => dayjs());
    //- idle.test.js
    test("idle", () => {});
    //- web/package.json
    { "name": "web" }
    //- web/vite.config.js
    export default { test: { setupFiles: ["./prepare"] } };
    //- web/prepare.js
    -| globalThis.zone = 1;
    +| globalThis.zone = 2;
    //- web/page.test.js
    test("set-up", () => {});
  `);
  expect(namesOf(review).sort()).toEqual(["json", "mock", "set-up", "snapshot", "version"]);
  expect(commandsOf(review)).toEqual([
    "(cd web && npx vitest run page.test.js)",
    "npx jest --runTestsByPath mail.test.js day.test.js rates.test.js view.test.js",
  ]);
});

test("Python: pytest's own names, fixtures, inherited tests and duck typing, with users before loaders", async () => {
  const { review } = await reviewOf(`
    //- pytest.ini
    [pytest]
    pythonpath = lib
    python_files = check_*.py test_*.py
    python_functions = check_* test_*
    //- lib/shop.py
    class Disk:
    -|     def save(self): return 1
    +|     def save(self): return 2
    class Memory:
        def save(self): return 0
    def keep(store): return store.save()
    //- lib/boot.py
    from shop import Disk
    Disk().save()
    //- tests/check_a.py
    import boot
    def check_loads(): pass
    //- tests/check_shop.py
    from shop import Disk, Memory, keep
    def check_disk(): keep(Disk())
    def check_memory(): keep(Memory())
    def check_data(): open("tests/data/rows.csv")
    //- tests/data/rows.csv
    -| 1
    +| 2
    //- tests/[id]/test_stores.py
    import unittest
    class Base:
        def test_inherited(self): self.make()
    class DiskTest(Base, unittest.TestCase):
    -|     def make(self): return 1
    +|     def make(self): return 2
  `);
  expect(namesOf(review).sort()).toEqual(["check_data", "check_disk", "check_loads", "test_inherited"]);
  expect(review.tests.at(-1)).toMatchObject({ name: "check_loads", reason: expect.stringMatching(/^It loads /) });
  expect(commandsOf(review)).toContain("pytest tests -k test_stores.py");
});

test("Go: an embedded file selects its users, and a file of unknown reach its whole module", async () => {
  const { review } = await reviewOf(`
    //- a/go.mod
    module example.com/a
    //- a/page.go
    package a
    import "embed"
    //go:embed pages/*.html
    var pages embed.FS
    //- a/pages/home.html
    -| one
    +| two
    //- a/page_test.go
    //go:build integration && linux

    package a
    import "testing"
    func TestPages(t *testing.T) { _ = pages }
    func TestIdle(t *testing.T) {}
    //- b/go.mod
    module example.com/b
    //- b/settings.yaml
    -| size: 1
    +| size: 2
    //- b/b_test.go
    package b
    import "testing"
    func TestAny(t *testing.T) {}
  `);
  expect(namesOf(review)).toEqual(["TestPages", "TestAny"]);
  expect(commandsOf(review)[0]).toBe("(cd a && go test -tags integration . -run '^(TestPages)$')");
  expect(review.caveats).toContainEqual({ code: "UNKNOWN_REACH", message: expect.stringContaining("b/settings.yaml") });
});

test("Java: a source of arguments selects its test, under the task that Gradle's settings give", async () => {
  const { review } = await reviewOf(`
    //- settings.gradle.kts
    include(":app")
    project(":app").projectDir = file("apps/phone")
    //- apps/phone/build.gradle.kts
    android { }
    //- apps/phone/src/test/java/SumTest.java
    import org.junit.jupiter.api.Test;
    import org.junit.jupiter.params.ParameterizedTest;
    import org.junit.jupiter.params.provider.MethodSource;
    class SumTest {
    -|   static int[] numbers() { return new int[] {1}; }
    +|   static int[] numbers() { return new int[] {2}; }
      @ParameterizedTest
      @MethodSource("numbers")
      void adds(int n) {}
      @Test void idles() {}
    }
  `);
  expect(commandsOf(review)).toEqual(["gradle :app:testDebugUnitTest --tests SumTest.adds"]);
});
