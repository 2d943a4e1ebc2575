import { expect, test } from "vitest";
import { shownFacts } from "../../../../../test/support/facts.js";

test("strings keep their values", async () => {
  const facts = await shownFacts(`
    //- A.java
    import java.util.*;
    interface A {
      String BASE = "a\\tb\\u0041" + 'c' + 1L;
      String BLOCK = """
          one\\s
            two \\
          three
          """;
      String URL = String.format("%s/%d", BASE, -1) + "%s".formatted(BASE) + BASE.concat("x");
      String HOST = BASE == null ? System.getenv("HOST") : "db";
      Object ALL = List.of(new String[] {"a"}, Map.of("k", A.class));
    }
  `);
  expect(facts.filter((line) => line.startsWith("var"))).toMatchInlineSnapshot(`
    [
      "var A.BASE: <builtin:java.lang:#String> = ("a\\tbA" + "c" + 1)",
      "var A.BLOCK: <builtin:java.lang:#String> = "one \\n  two three\\n"",
      "var A.URL: <builtin:java.lang:#String> = (percent:"%s/%d"(A.BASE, -1) + percent:"%s"(A.BASE) + (A.BASE + "x"))",
      "var A.HOST: <builtin:java.lang:#String> = (env("HOST") | "db")",
      "var A.ALL: <builtin:java.lang:#Object> = [["a"], {"k": A}]",
    ]
  `);
});

test("annotations, injected fields, locals and lambdas are told by their resolved targets", async () => {
  expect(
    await shownFacts(`
      //- Users.java
      import org.springframework.web.bind.annotation.GetMapping;
      import org.springframework.web.bind.annotation.PathVariable;
      import org.springframework.web.client.RestTemplate;
      import org.springframework.beans.factory.annotation.Value;
      enum Kind { ONE("/one"); Kind(String path) {} }
      class Base<T> { Base(String root) {} }
      class Users extends Base<Kind> {
        @Value("\${host}") String host;
        final RestTemplate rest;
        Users(RestTemplate rest) {
          super("/");
          this.rest = rest;
        }
        @GetMapping(value = {"/a", "/b"}, produces = "text/plain")
        Users one(@PathVariable("id") int id) {
          String path = "/a";
          if (id > 0) path = host; else path += id;
          rest.execute(path, request -> request, this::one);
          return new Users(rest);
        }
      }
    `),
  ).toMatchInlineSnapshot(`
    [
      "class Kind()",
      "class Base()",
      "class Users(Base[Kind])",
      "var Kind.ONE: Kind = Kind("/one")",
      "@<maven:org.springframework.beans.factory.annotation:#Value>("\${host}") var Users.host: <builtin:java.lang:#String>",
      "var Users.rest: <maven:org.springframework.web.client:#RestTemplate>",
      "new Kind.Kind(String)(path: <builtin:java.lang:#String>)",
      "new Base.Base(String)(root: <builtin:java.lang:#String>)",
      "new Users.Users(RestTemplate)(rest: <maven:org.springframework.web.client:#RestTemplate>)",
      "@<maven:org.springframework.web.bind.annotation:#GetMapping>(["/a", "/b"], produces="text/plain") def Users.one(int)(@<maven:org.springframework.web.bind.annotation:#PathVariable>("id") id): Users => Users(self:Users->Users.rest)",
      "def fn4(request) => $request",
      "Users.Users(RestTemplate): self:Users->Users.rest = $rest",
      "Kind.ONE: Kind("/one")",
      "Users.Users(RestTemplate): self:Users->Base.Base(String)("/")",
      "Users.one(int): self:Users->Users.rest.execute<maven:org.springframework.web.client:#RestTemplate.execute>((self:Users->Users.host | ("/a" + $id)), fn4, self:Users->Users.one(int))",
      "Users.one(int): Users(self:Users->Users.rest)",
    ]
  `);
});
