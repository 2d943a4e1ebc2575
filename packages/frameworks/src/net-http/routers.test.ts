import { expect, test } from "vitest";
import { apiOf } from "../../../../test/support/api.js";
import { endpointsOf, keysOf, shortName } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";

const MODULE = `
    //- go.mod
    module example.com/app
    require (
      github.com/gin-gonic/gin v1.10.0
      github.com/go-chi/chi/v5 v5.0.0
      github.com/labstack/echo/v4 v4.0.0
      github.com/gorilla/mux v1.8.0
    )`;

/** The routes, and each request with the route that it is joined to. */
async function joinedIn(project: string) {
  const { graph } = await indexProject(MODULE + project);
  const links = await graph.keys.providersOf((await keysOf(graph)).filter(({ role }) => role === "use"));
  return {
    routes: (await endpointsOf(MODULE + project)).routes,
    links: links.map((it) => `${shortName(it.use.from)} -> ${it.provider.name} by ${it.rule}`).sort(),
  };
}

test("net/http: patterns, stripped prefixes, middleware, clients and test servers", async () => {
  const found = await joinedIn(`
    //- main.go
    package main
    import ("fmt"; "net/http"; "net/url"; "strings")
    type health struct{}
    func (health) ServeHTTP(w http.ResponseWriter, r *http.Request) {}
    func show(w http.ResponseWriter, r *http.Request) {}
    func create(w http.ResponseWriter, r *http.Request) {}
    func auth(next http.Handler) http.Handler {
      return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { next.ServeHTTP(w, r) })
    }
    func routes() http.Handler {
      api := http.NewServeMux()
      api.HandleFunc("GET /invoices/{id}", show)
      api.Handle(http.MethodPost+" /invoices/{$}", auth(http.HandlerFunc(create)))
      root := http.NewServeMux()
      root.Handle("/api/", http.StripPrefix("/api", auth(api)))
      root.Handle("example.com/status", health{})
      return auth(root)
    }
    func main() { http.HandleFunc("/files/", show) }
    type Client struct { base string; http *http.Client }
    func (c *Client) do(method, path string) {
      req, _ := http.NewRequest(method, strings.TrimSuffix(c.base, "/")+path, nil)
      c.http.Do(req)
    }
    func (c *Client) Invoice(id int) { c.do(http.MethodGet, fmt.Sprintf("/api/invoices/%d", id)) }
    func joins(base, id string) { u, _ := url.JoinPath(base, "api", "invoices", id); http.DefaultClient.Get(u) }
    //- main_test.go
    package main
    import ("net/http"; "net/http/httptest"; "testing")
    func send(h http.Handler, method, path string) {
      h.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(method, path, nil))
    }
    func TestCreate(t *testing.T) { send(routes(), "POST", "/api/invoices/") }
    func TestServer(t *testing.T) { s := httptest.NewServer(routes()); s.Client().Get(s.URL + "/status") }
    func TestDirect(t *testing.T) { r, _ := http.NewRequest("GET", "/api/invoices/1", nil); show(nil, r) }
    func TestMock(t *testing.T) { s := httptest.NewServer(http.HandlerFunc(show)); http.Get(s.URL + "/api/invoices/1") }
  `);
  expect(found).toEqual({
    routes: [
      "ANY /files/{rest} -> show",
      "ANY /status -> health.ServeHTTP",
      "GET /api/invoices/{id} -> show",
      "POST /api/invoices/ -> create",
    ],
    links: [
      "Client.Invoice -> GET /api/invoices/{} by only-provider",
      "TestCreate -> POST /api/invoices/ by application",
      "TestServer -> ANY /status by application",
      "joins -> GET /api/invoices/{} by only-provider",
    ],
  });
});

test("gin: groups that are passed on, a router in a struct, and a table of requests", async () => {
  const found = await joinedIn(`
    //- main.go
    package main
    import ("net/http"; "github.com/gin-gonic/gin")
    type Server struct { router *gin.Engine }
    func (s *Server) show(c *gin.Context) {}
    func auth(c *gin.Context) {}
    func (s *Server) users(group *gin.RouterGroup) {
      group.Use(auth).GET("/:id", auth, s.show)
      group.Handle(http.MethodPut, "/*path", func(c *gin.Context) {})
    }
    func (s *Server) routes() { s.users(s.router.Group("/v1").Group("users")) }
    func New() *Server { s := &Server{router: gin.Default()}; s.routes(); return s }
    //- main_test.go
    package main
    import ("net/http"; "testing")
    func TestUsers(t *testing.T) {
      for _, c := range []struct{ method, url string }{{"GET", "/v1/users/1"}, {"PUT", "/v1/users/a/b"}} {
        req, _ := http.NewRequest(c.method, c.url, nil)
        New().router.ServeHTTP(nil, req)
      }
    }
  `);
  expect(found).toEqual({
    routes: ["GET /v1/users/{id} -> Server.show", "PUT /v1/users/{path} -> line 8"],
    links: ["TestUsers -> GET /v1/users/{} by application", "TestUsers -> PUT /v1/users/{} by application"],
  });
});

test("chi: nested routes, groups and mounts", async () => {
  const found = await joinedIn(`
    //- main.go
    package main
    import ("net/http"; "github.com/go-chi/chi/v5")
    func list(w http.ResponseWriter, r *http.Request) {}
    func orders(r chi.Router) { r.With(nil).Delete("/{id:[0-9]+}", list) }
    func admin() http.Handler { r := chi.NewRouter(); r.Method("PUT", "/cache", http.HandlerFunc(list)); return r }
    func main() {
      r := chi.NewRouter()
      r.Route("/v1", func(r chi.Router) {
        r.Group(func(r chi.Router) { r.Get("/", list) })
        r.Route("/orders", orders)
        r.Mount("/admin", admin())
      })
      http.Handle("/shop/", http.StripPrefix("/shop", r))
    }
    func drop() { http.NewRequest("DELETE", "http://localhost/shop/v1/orders/7", nil) }
  `);
  expect(found).toEqual({
    routes: ["DELETE /shop/v1/orders/{id} -> list", "GET /shop/v1/ -> list", "PUT /shop/v1/admin/cache -> list"],
    links: ["drop -> DELETE /shop/v1/orders/{} by only-provider"],
  });
});

test("echo: the handler stands before its middleware", async () => {
  const found = await joinedIn(`
    //- main.go
    package main
    import ("net/http"; "github.com/labstack/echo/v4")
    func show(c echo.Context) error { return nil }
    func auth(next echo.HandlerFunc) echo.HandlerFunc { return next }
    func register(g *echo.Group) { g.GET("/:id", show, auth); g.Match([]string{echo.PUT, "POST"}, "", show) }
    func main() { register(echo.New().Group("/api").Group("/books")) }
    func read() { http.Get("http://localhost/api/books/1") }
  `);
  expect(found).toEqual({
    routes: ["GET /api/books/{id} -> show", "POST /api/books -> show", "PUT /api/books -> show"],
    links: ["read -> GET /api/books/{} by only-provider"],
  });
});

test("gorilla/mux: chains in any order, subrouters and a table of routes", async () => {
  const found = await joinedIn(`
    //- main.go
    package main
    import ("net/http"; "github.com/gorilla/mux")
    func show(w http.ResponseWriter, r *http.Request) {}
    func save(w http.ResponseWriter, r *http.Request) {}
    type route struct { method, path string; handler http.HandlerFunc }
    var table = []route{{"PUT", "/a", save}, {"GET", "/b", show}}
    func main() {
      r := mux.NewRouter().StrictSlash(true)
      api := r.PathPrefix("/api").Subrouter()
      api.HandleFunc("/books/{id}", show).Methods(http.MethodGet, "HEAD").Name("book")
      api.Methods("POST").Subrouter().HandleFunc("/books", save)
      for _, it := range table { r.Methods(it.method).Path(it.path).Handler(it.handler) }
      r.PathPrefix("/static/").Handler(http.FileServer(nil))
    }
    func add() { http.Post("http://localhost/api/books", "", nil) }
  `);
  expect(found).toEqual({
    routes: [
      "ANY /static/{rest} -> unknown",
      "GET /api/books/{id} -> show",
      "GET /b -> show",
      "HEAD /api/books/{id} -> show",
      "POST /api/books -> save",
      "PUT /a -> save",
    ],
    links: ["add -> POST /api/books by only-provider"],
  });
});

test("the forms and links of a template lead to routes", async () => {
  const { links } = await joinedIn(`
    //- main.go
    package main
    import ("html/template"; "net/http")
    var pages = template.Must(template.ParseGlob("*.tmpl"))
    func main() { http.HandleFunc("POST /cart", nil); http.HandleFunc("GET /books/{id}", nil) }
    //- page.tmpl
    <form method="post" action="{{ $.base }}/cart"></form> <a href="/books/{{ index .IDs "a" }}">x</a>
    {{/* <a href="/books/old"> */}}
  `);
  expect(links).toEqual(["page.tmpl -> GET /books/{} by application", "page.tmpl -> POST /cart by application"]);
});

test("a route that a test mounts under another prefix answers that test alone, and is no endpoint", async () => {
  const project = `
    //- main.go
    package main
    import ("net/http"; "github.com/gin-gonic/gin")
    func show(c *gin.Context) {}
    func register(g *gin.RouterGroup) { g.GET("/invoices", show) }
    func main() { register(gin.New().Group("/api")) }
    func stray() { http.Get("http://localhost/t/invoices") }
    //- main_test.go
    package main
    import ("net/http/httptest"; "testing"; "github.com/gin-gonic/gin")
    func TestShow(t *testing.T) {
      r := gin.New()
      register(r.Group("/t"))
      r.GET("/only", show)
      r.ServeHTTP(nil, httptest.NewRequest("GET", "/t/invoices", nil))
    }
  `;
  expect((await joinedIn(project)).links).toEqual(["TestShow -> GET /t/invoices by application"]);
  const { text } = (await apiOf(await indexProject(MODULE + project)).query("{ export(kind: ENDPOINTS) { text } }"))
    .export;
  expect(JSON.parse(text).path).toBe("/api/invoices");
});

test("a helper that is given to a handler's factory is not the handler", async () => {
  const { routes } = await endpointsOf(`${MODULE}
    //- main.go
    package main
    import "github.com/gin-gonic/gin"
    func trim(text string) string { return text }
    func page(convert func(string) string) gin.HandlerFunc {
      return func(c *gin.Context) { c.String(200, convert("")) }
    }
    func main() { gin.New().GET("/", page(trim)) }
  `);
  expect(routes).toEqual(["GET / -> line 5"]);
});
