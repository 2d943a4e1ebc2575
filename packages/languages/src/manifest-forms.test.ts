import { expect, test } from "vitest";
import { memoryTree } from "../../../test/support/analyse.js";
import { FAMILIES } from "./index.js";

async function needsOf(project: string) {
  const found = await Promise.all(FAMILIES.map((family) => family.readPackages(memoryTree(project))));
  return found.flatMap(({ needs }) => needs.map(({ name, range }) => `${name} ${range}`)).sort();
}

test("a Gradle coordinate may stand on a later line, or in a list", async () =>
  expect(
    await needsOf(`
      //- build.gradle
      dependencies {
          implementation(
              "a:next:1"
          )
          api(platform(
              'a:bom:2'))
          testImplementation 'a:one:3',
              'a:two:4'
          implementation group: 'a',
              name: 'long',
              version: '5'
          implementation(group: 'a', name: 'named', version: six)
      }
      def six = '6.0'
    `),
  ).toEqual(["a:bom 2", "a:long 5", "a:named 6.0", "a:next 1", "a:one 3", "a:two 4"]));

test("the dependencies of Maven's profiles count, after the project's own", async () =>
  expect(
    await needsOf(`
      //- pom.xml
      <project>
        <dependencies><dependency><groupId>a</groupId><artifactId>own</artifactId><version>1</version></dependency></dependencies>
        <profiles><profile>
          <properties><extra>3</extra></properties>
          <dependencies>
            <dependency><groupId>a</groupId><artifactId>own</artifactId><version>2</version></dependency>
            <dependency><groupId>a</groupId><artifactId>extra</artifactId><version>\${extra}</version></dependency>
          </dependencies>
        </profile></profiles>
      </project>
    `),
  ).toEqual(["a:extra 3", "a:own 1"]));

test("development dependencies are read from the tables of uv, PDM and Hatch", async () =>
  expect(
    await needsOf(`
      //- pyproject.toml
      [tool.uv]
      dev-dependencies = ["ruff>=1"]
      [tool.pdm.dev-dependencies]
      test = ["pytest"]
      [tool.hatch.envs.docs]
      dependencies = ["sphinx==7"]
    `),
  ).toEqual(["pytest null", "ruff >=1", "sphinx ==7"]));
