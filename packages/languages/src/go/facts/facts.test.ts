import { expect, test } from "vitest";
import { shownFacts } from "../../../../../test/support/facts.js";

test("strings and composite literals keep their values", async () => {
  const facts = await shownFacts(`
    //- a.go
    package a
    import ("fmt"; "net/http"; "os")
    const base, raw = "a\\tb" + "c", \`\\d\`
    var url = fmt.Sprintf("%s/%d", os.Getenv("HOST"), -1)
    type route struct { method, path string }
    var routes = []*route{{http.MethodGet, base}, {path: raw}}
    var byPath = map[string]route{base: {}}
    var server = &http.Server{Addr: string(raw)}
  `);
  expect(facts.filter((line) => /^var [a-z]\w* =/.test(line))).toMatchInlineSnapshot(`
    [
      "var base = ("a\\tb" + "c")",
      "var raw = "\\\\d"",
      "var url = percent:"%s/%d"(env("HOST"), -1)",
      "var routes = [route{"method": <builtin:net/http:#MethodGet>, "path": base}, route{"path": raw}]",
      "var byPath = {base: route{}}",
      "var server = <builtin:net/http:#Server>{"Addr": raw}",
    ]
  `);
});

test("routers, tags, receivers and closures are told by their resolved targets", async () => {
  expect(
    await shownFacts(`
      //- go.mod
      module example.com/a
      require github.com/gin-gonic/gin v1.0.0
      //- a.go
      package a
      import "github.com/gin-gonic/gin"
      type Api struct {
        gin.Context
        Root string \`json:"root,omitempty" form:"r"\`
      }
      func (a *Api) Mount(r *gin.Engine, names ...string) (*gin.RouterGroup, error) {
        a.Root = "/v1"
        g := r.Group(a.Root)
        if len(names) > 0 { g = g.Group("/x") }
        show := func(c *gin.Context) {}
        for _, name := range names { g.GET(name, show, func() {}, a.Mount) }
        return g, nil
      }
    `),
  ).toMatchInlineSnapshot(`
    [
      "class Api(<go:github.com/gin-gonic/gin:#Context>)",
      "@?json("root,omitempty") @?form("r") var Api.Root: ?string",
      "def Api.Mount(r: <go:github.com/gin-gonic/gin:#Engine>, ...names: ?string): <go:github.com/gin-gonic/gin:#RouterGroup> => ($r.Group<go:github.com/gin-gonic/gin:#Engine.Group>(self:Api->Api.Root).Group<go:github.com/gin-gonic/gin:#Engine.Group.Group>("/x") | $r.Group<go:github.com/gin-gonic/gin:#Engine.Group>(self:Api->Api.Root))",
      "def Api.Mount.show(c: <go:github.com/gin-gonic/gin:#Context>)",
      "def fn2()",
      "Api.Mount: self:Api->Api.Root = "/v1"",
      "Api.Mount: $r.Group<go:github.com/gin-gonic/gin:#Engine.Group>(self:Api->Api.Root)",
      "Api.Mount: ?len($names)",
      "Api.Mount: $r.Group<go:github.com/gin-gonic/gin:#Engine.Group>(self:Api->Api.Root).Group<go:github.com/gin-gonic/gin:#Engine.Group.Group>("/x")",
      "Api.Mount: ($r.Group<go:github.com/gin-gonic/gin:#Engine.Group>(self:Api->Api.Root).Group<go:github.com/gin-gonic/gin:#Engine.Group.Group>("/x") | $r.Group<go:github.com/gin-gonic/gin:#Engine.Group>(self:Api->Api.Root)).GET<go:github.com/gin-gonic/gin:#Engine.Group.GET>($names[*], Api.Mount.show, fn2, self:Api->Api.Mount)",
    ]
  `);
});
