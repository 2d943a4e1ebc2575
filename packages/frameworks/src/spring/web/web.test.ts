import { expect, test } from "vitest";
import { endpointsOf } from "../../../../../test/support/frameworks.js";

test("mappings are composed from classes, interfaces, own annotations, constants and settings", async () => {
  const { routes } = await endpointsOf(`
    //- pom.xml
    <project><groupId>shop</groupId><artifactId>shop</artifactId><dependencies><dependency>
    <groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId>
    </dependency></dependencies></project>
    //- src/main/resources/application.yml
    server.servlet:
      contextPath: /shop
    api:
      base: /\${API_VERSION:v1}
    ---
    spring.config.activate.on-profile: cloud
    api.base: /cloud
    //- src/main/java/shop/Web.java
    package shop;
    import org.springframework.web.bind.annotation.*;
    import static org.springframework.web.bind.annotation.RequestMethod.*;
    interface CartApi {
      String ONE = "/{id:[0-9]{1,3}}";
      @GetMapping(ONE) String show(String id);
    }
    abstract class Crud<T> {
      @PostMapping T create(T item) { return item; }
      @PutMapping("/{id}") abstract T save(T item);
    }
    @RestController @RequestMapping("\${api.base}/carts")
    class Carts extends Crud<String> implements CartApi {
      public String show(String id) { return id; }
      String save(String item) { return item; }
      @RequestMapping(path = {"a", "files/**"}, method = {DELETE, RequestMethod.PATCH}) void many() {}
    }
    @RestController @RequestMapping("/admin") @interface Admin {}
    @RequestMapping(method = GET) @interface Open { String value(); }
    @Admin class Panel {
      @Open("/stats") void stats() {}
      @RequestMapping("/all") void all() {}
    }
    class NoController { @GetMapping("/never") void never() {} }
  `);
  expect(routes).toEqual([
    "ANY /shop/admin/all -> Panel.all",
    "DELETE /shop/v1/carts/a -> Carts.many",
    "DELETE /shop/v1/carts/files/{path} -> Carts.many",
    "GET /shop/admin/stats -> Panel.stats",
    "GET /shop/v1/carts/{id} -> Carts.show",
    "PATCH /shop/v1/carts/a -> Carts.many",
    "PATCH /shop/v1/carts/files/{path} -> Carts.many",
    "POST /shop/v1/carts -> Crud.create",
    "PUT /shop/v1/carts/{id} -> Carts.save",
  ]);
});

test("functional routes take the conditions of the nests around them", async () => {
  const { routes } = await endpointsOf(`
    //- Routes.java
    import org.springframework.web.reactive.function.server.*;
    import static org.springframework.web.reactive.function.server.RequestPredicates.*;
    import static org.springframework.web.reactive.function.server.RouterFunctions.*;
    class Routes {
      Object show(Object request) { return null; }
      RouterFunction<?> built() {
        return route()
          .path("/carts", b -> b.nest(accept(null), c -> c.GET("/{id}", this::show)).POST(this::show))
          .PUT("/top", accept(null), request -> null)
          .build();
      }
      RouterFunction<?> items() {
        return route(GET("/a").or(GET("/b")), this::show).andRoute(DELETE("/c").and(accept(null)), this::show);
      }
      RouterFunction<?> all() { return nest(path("/items"), items()); }
    }
  `);
  expect(routes).toEqual([
    "DELETE /items/c -> Routes.show",
    "GET /carts/{id} -> Routes.show",
    "GET /items/a -> Routes.show",
    "GET /items/b -> Routes.show",
    "POST /carts -> Routes.show",
    "PUT /top -> line 9",
  ]);
});
