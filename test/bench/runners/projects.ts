/** A project whose function `twice` is tested by `doubles`. Its test `bystander` always fails, so it must not be run. */
export interface Project {
  name: string;
  /** What the benchmark installs for it. */
  npm?: string[];
  pip?: string[];
  conda?: string[];
  /** What a user has run before, such as the configuring of a build. */
  prepare?: string;
  /** A program that must be on the PATH. */
  program?: string;
  files: Record<string, string>;
}

const manifest = (fields: object): string => JSON.stringify({ name: "app", private: true, ...fields });

const COMMON_JS = "exports.twice = (n) => n * 2;\n";
const ES_MODULE = "export const twice = (n) => n * 2;\n";
const scriptTests = (imports: string, test = "test"): string => `${imports}
${test}("doubles", () => { if (twice(2) !== 4) throw new Error("wrong product"); });
${test}("bystander", () => { throw new Error("ran"); });
`;

const PYTHON = "def twice(n):\n    return n * 2\n";

const JAVA = "package app;\npublic class Maths { public static int twice(int n) { return n * 2; } }\n";
const JAVA_TESTS = `package app;
import org.junit.Assert;
import org.junit.Test;
public class MathsTest {
  @Test public void doubles() { Assert.assertEquals("wrong product", 4, Maths.twice(2)); }
  @Test public void bystander() { Assert.fail("ran"); }
}
`;
const pom = (name: string, rest: string): string => `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>app</groupId><artifactId>${name}</artifactId><version>1</version>
  <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
  ${rest}
</project>
`;
const JUNIT =
  "<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>";

const GOOGLE_TESTS = `#include <gtest/gtest.h>
#include "maths.h"
TEST(Maths, doubles) { EXPECT_EQ(twice(2), 4) << "wrong product"; }
TEST(Maths, bystander) { FAIL() << "ran"; }
`;
const CATCH_TESTS = `#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
#include "maths.h"
TEST_CASE("doubles (any number)") { INFO("wrong product"); REQUIRE(twice(2) == 4); }
TEST_CASE("bystander") { FAIL("ran"); }
`;
const cmake = (name: string, tests: string, library: string, target: string, registration: string): Project => ({
  name,
  program: "cmake",
  prepare: "cmake -B build",
  files: {
    "CMakeLists.txt":
      "cmake_minimum_required(VERSION 3.20)\nproject(app CXX)\nenable_testing()\nadd_subdirectory(maths)\n",
    "maths/CMakeLists.txt": `find_package(${library} REQUIRED)
add_executable(tests maths.cc maths_test.cc)
target_link_libraries(tests ${target})
${registration}
`,
    "maths/maths.h": "int twice(int n);\n",
    "maths/maths.cc": '#include "maths.h"\nint twice(int n) { return n * 2; }\n',
    "maths/maths_test.cc": tests,
  },
});

export const PROJECTS: Project[] = [
  {
    name: "vitest",
    npm: ["vitest@3", "vite@6"],
    files: {
      "package.json": manifest({ workspaces: ["web"] }),
      "web/package.json": manifest({ name: "web", type: "module" }),
      "web/vite.config.js": "export default { test: { globals: true } };\n",
      "web/maths.js": ES_MODULE,
      "web/[id]/maths.test.js": scriptTests('import { twice } from "../maths.js";'),
    },
  },
  {
    name: "jest",
    npm: ["jest@29"],
    files: {
      "package.json": manifest({ scripts: { test: "jest", e2e: "jest --config e2e/jest-e2e.json" } }),
      "jest.config.js": 'module.exports = { roots: ["<rootDir>/src"] };\n',
      "e2e/jest-e2e.json": '{ "rootDir": ".", "testRegex": ".e2e-spec.js$" }',
      "src/maths.js": COMMON_JS,
      "e2e/(shop)/maths.e2e-spec.js": scriptTests('const { twice } = require("../../src/maths");'),
    },
  },
  {
    name: "react-scripts",
    npm: ["react-scripts@5", "react@18"],
    files: {
      "package.json": manifest({ scripts: { test: "react-scripts test" } }),
      "src/maths.js": ES_MODULE,
      "src/maths.test.js": scriptTests('import { twice } from "./maths";'),
    },
  },
  {
    name: "mocha",
    npm: ["mocha@11"],
    files: {
      "package.json": manifest({ scripts: { test: "mocha --require ./test/support/env test/" } }),
      "test/support/env.js": "global.isSetUp = true;\n",
      "maths.js": COMMON_JS,
      "test/[id]/maths.js": scriptTests('const { twice } = require("../../maths");\nisSetUp.toString();', "it"),
    },
  },
  {
    name: "bun",
    npm: ["bun@1"],
    files: {
      "package.json": manifest({}),
      "maths.js": ES_MODULE,
      "maths.test.js": scriptTests('import { test } from "bun:test";\nimport { twice } from "./maths.js";'),
    },
  },
  {
    name: "playwright",
    npm: ["@playwright/test@1"],
    files: {
      "package.json": manifest({ type: "module" }),
      "playwright.config.js": 'export default { testDir: "./e2e" };\n',
      "maths.js": ES_MODULE,
      "e2e/(shop)/maths.spec.js": scriptTests(
        'import { test } from "@playwright/test";\nimport { twice } from "../../maths.js";',
      ),
    },
  },
  {
    name: "node",
    files: {
      "package.json": manifest({ type: "module" }),
      "maths.js": ES_MODULE,
      "maths.test.js": scriptTests('import { test } from "node:test";\nimport { twice } from "./maths.js";'),
    },
  },
  {
    name: "pytest",
    pip: ["pytest"],
    files: {
      "pytest.ini": "[pytest]\npythonpath = lib\npython_files = check_*.py\npython_functions = check_*\n",
      "lib/maths.py": PYTHON,
      "@checks/check_maths.py": `from maths import twice
def check_doubles():
    assert twice(2) == 4, "wrong product"
def check_bystander():
    assert False
`,
    },
  },
  {
    name: "django",
    pip: ["django"],
    files: {
      "site/manage.py": `import os, sys
from django.core.management import execute_from_command_line
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
execute_from_command_line(sys.argv)
`,
      "site/settings.py": 'INSTALLED_APPS = ["shop"]\n',
      "site/shop/__init__.py": "",
      "site/shop/maths.py": PYTHON,
      "site/shop/tests.py": `from django.test import SimpleTestCase
from shop.maths import twice
class MathsTests(SimpleTestCase):
    def test_doubles(self):
        self.assertEqual(twice(2), 4, "wrong product")
    def test_bystander(self):
        self.fail()
`,
    },
  },
  {
    name: "go",
    program: "go",
    files: {
      "go.mod": "module example.com/app\n\ngo 1.20\n",
      "maths.go": "package app\n\nfunc twice(n int) int { return n * 2 }\n",
      "maths_test.go": `//go:build integration && !short

package app

import "testing"

func TestDoubles(t *testing.T) {
	if twice(2) != 4 {
		t.Fatal("wrong product")
	}
}

func TestBystander(t *testing.T) { t.Fail() }
`,
    },
  },
  {
    name: "maven",
    program: "mvn",
    files: {
      "pom.xml": pom(
        "all",
        "<packaging>pom</packaging><profiles><profile><id>extra</id><modules><module>core</module></modules></profile></profiles>",
      ),
      "core/pom.xml": pom("core", JUNIT),
      "core/src/main/java/app/Maths.java": JAVA,
      "core/src/test/java/app/MathsTest.java": JAVA_TESTS,
    },
  },
  {
    name: "gradle",
    program: "gradle",
    files: {
      "settings.gradle": "include 'core'\nproject(':core').projectDir = file('libs/maths')\n",
      "libs/maths/build.gradle": `plugins { id 'java' }
repositories { mavenCentral() }
testing.suites {
  integrationTest(JvmTestSuite) {
    useJUnit('4.13.2')
    dependencies { implementation project() }
  }
}
tasks.withType(Test).configureEach { testLogging.exceptionFormat = 'full' }
`,
      "libs/maths/src/main/java/app/Maths.java": JAVA,
      "libs/maths/src/integrationTest/java/app/MathsTest.java": JAVA_TESTS,
    },
  },
  {
    name: "cargo",
    program: "cargo",
    files: {
      "Cargo.toml": '[workspace]\nmembers = ["maths"]\n',
      "maths/Cargo.toml": '[package]\nname = "maths"\nversion = "0.1.0"\n',
      "maths/src/lib.rs": `pub fn twice(n: u32) -> u32 { n * 2 }
#[cfg(test)]
mod tests {
    #[test] fn doubles() { assert_eq!(super::twice(2), 4, "wrong product"); }
    #[test] fn bystander() { panic!("ran"); }
}
`,
    },
  },
  cmake("ctest", GOOGLE_TESTS, "GTest", "GTest::gtest_main", "add_test(NAME all COMMAND tests)"),
  cmake(
    "ctest-discovered",
    GOOGLE_TESTS,
    "GTest",
    "GTest::gtest_main",
    "include(GoogleTest)\ngtest_discover_tests(tests)",
  ),
  {
    ...cmake("ctest-catch2", CATCH_TESTS, "Catch2", "Catch2::Catch2", "include(Catch)\ncatch_discover_tests(tests)"),
    conda: ["catch2=2.13"],
  },
];
