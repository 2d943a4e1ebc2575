import { expect, test } from "vitest";
import { analyse, checkCalls, memoryTree } from "../../../../test/support/analyse.js";
import { java } from "./index.js";

test("overloads are chosen by subtyping, then boxing, then variable arity", () =>
  checkCalls(`
    //- A.java
    import java.util.*;
    class A {
      void f(long n) {} // def: long
      void f(Integer n) {} // def: boxed
      void f(Object o) {} // def: object
      void f(Collection<?> c) {} // def: collection
      void f(String... s) {} // def: varargs
      void g(Integer boxed, ArrayList<A> list, Missing missing) {
        f(1); // calls: long
        f(boxed); // calls: boxed
        f(1.5); // calls: object
        f("a"); // calls: object
        f(list); // calls: collection
        f("a", "b"); // calls: varargs
        f(); // calls: varargs
        f(new String[0]); // calls: varargs
        f(missing.value()); // calls: none
        f(1, 2); // calls: none
      }
    }
  `));

test("lambdas and method references take their types from the call around them", () =>
  checkCalls(`
    //- A.java
    import java.util.*;
    import java.util.stream.Collectors;
    class Job {
      Job() {} // def: new
      Step step() { return null; } // def: step
      void log(Job job) {} // def: logJob
      void log(Step step) {} // def: logStep
    }
    class Step {
      void run() {} // def: run
    }
    class A {
      void f(List<Job> jobs, Map<String, ? extends Job> map, Job job, Optional<Job> maybe) {
        jobs.stream().map(j -> j.step()).forEach(s -> s.run()); // calls: step, run
        jobs.stream().map(Job::step).collect(Collectors.toList()).get(0).run(); // calls: step, run
        jobs.sort(Comparator.comparing(j -> j.step())); // calls: step
        jobs.stream().collect(Collectors.toMap(j -> "", j -> j.step())).get("").run(); // calls: step, run
        map.forEach((key, j) -> j.step()); // calls: step
        jobs.forEach(job::log); // calls: logJob
        maybe.orElseGet(Job::new).step(); // calls: new, step
        for (var entry : map.entrySet()) entry.getValue().step(); // calls: step
      }
    }
  `));

test("records, enums and patterns", () =>
  checkCalls(`
    //- A.java
    class Step {
      void run() {} // def: run
    }
    record Job( // def: job
      Step step // def: step
    ) {}
    enum Mode {
      FAST; // def: fast
      void apply() {} // def: apply
    }
    class A {
      void f(Object o, Mode mode) {
        new Job(null).step().run(); // calls: job, step, run
        if (o instanceof Job(var s)) s.run(); // calls: run
        switch (o) { case Step s -> s.run(); default -> {} } // calls: run
        switch (mode) { case FAST: break; } // refs: fast
        Mode.values()[0].apply(); // calls: apply
      }
    }
  `));

test("a pattern's variable hides a field only where the test holds", () =>
  checkCalls(`
    //- A.java
    class A {
      A item;
      void run() {} // def: run
      void f(Object o) {
        if (o instanceof Runnable item) item.run(); // calls: none
        else item.run(); // calls: run
        if (!(o instanceof Runnable item)) return;
        item.run(); // calls: none
      }
    }
  `));

test("Lombok's accessors, constructors and builders", () =>
  checkCalls(`
    //- User.java
    import lombok.*;
    @Data @Builder @AllArgsConstructor
    class User { // def: user
      private User boss; // def: boss
      private boolean active; // def: active
      void greet() {} // def: greet
      static void f(User user) {
        user.getBoss().greet(); // calls: boss, greet
        user.setActive(user.isActive()); // calls: active
        new User(user, true); // calls: user
        User.builder().boss(user).build().greet(); // calls: user, boss, greet
      }
    }
  `));

test("overrides follow type arguments, anonymous classes and inherited implementations", () =>
  checkCalls(`
    //- A.java
    interface Sink<T> {
      void put(T item); // def: put
    }
    class Text implements Sink<String> {
      public void put(String item) {} // overrides: put
      public void put(int item) {} // overrides: none
      Sink<Text> other = new Sink<>() {
        public void put(Text item) {} // overrides: put
      };
    }
    class Plain { public void put(String item) {} }
    class Adapted extends Plain implements Sink<String> {} // overrides: put
  `));

test("symbols have their ids, kinds and modifiers", async () => {
  const { symbols } = await analyse(`
    //- p/A.java
    package p;
    public class A {
      /** Finds {@code it}. */
      @Override
      public static <T> T find(java.util.Map.Entry<T, T>[] all, int... at) { return null; }
      @BeforeEach void reset() {}
      @Test void works() {}
      interface I { void run(); }
    }
  `);
  expect(symbols.slice(2).map(({ id, kind, modifiers }) => [id.split("#")[1], kind, ...modifiers].join(" "))).toEqual([
    "A.find(Entry[],int[]) METHOD static",
    "A.reset() METHOD decorated entry",
    "A.works() TEST decorated",
    "A.I INTERFACE",
    "A.I.run() METHOD abstract",
  ]);
  expect(symbols[2]).toMatchObject({
    signature: "public static <T> T find(java.util.Map.Entry<T, T>[] all, int... at)",
    doc: "Finds {@code it}.",
    docLine: 3,
    startLine: 4,
    nameLine: 5,
    exported: true,
  });
});

test("POMs inherit from their parents, and Gradle scripts are read as text", async () => {
  const coordinates = (group, artifact, version = "") =>
    `<groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version>`;
  const { provides, needs, problems } = await java.readPackages(
    memoryTree({
      "pom.xml": `<project>${coordinates("com.a", "root", "1.10")}<properties><lib.version>2.0</lib.version></properties>
        <dependencyManagement><dependencies><dependency>${coordinates("org.b", "lib", "${lib.version}")}</dependency></dependencies></dependencyManagement></project>`,
      "core/pom.xml": `<project><parent>${coordinates("com.a", "root", "1.10")}</parent><artifactId>core</artifactId>
        <dependencies><dependency>${coordinates("org.b", "lib")}</dependency></dependencies></project>`,
      "web/build.gradle.kts": `group = "com.w"\nversion = "3.1"\ndependencies {\n implementation("org.c:json:4.0")\n // api("no:no:1")\n api(libs.fast.io)\n}`,
      "gradle/libs.versions.toml":
        '[versions]\nio = "5"\n[libraries]\nfast-io = { module = "org.d:io", version.ref = "io" }\nunused = "x:y:1"',
      "bad/pom.xml": "<project><oops></project>",
    }),
  );
  expect(provides.map(({ name, version, root }) => `${name} ${version} ${root}`)).toEqual([
    "com.a:core 1.10 core",
    "com.a:root 1.10 ",
    "com.w:web 3.1 web",
  ]);
  expect(needs.map(({ name, range }) => `${name} ${range}`)).toEqual(["org.b:lib 2.0", "org.c:json 4.0", "org.d:io 5"]);
  expect([...problems.keys()]).toEqual(["bad/pom.xml"]);
});
