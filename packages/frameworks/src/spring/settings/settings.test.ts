import { expect, test } from "vitest";
import { endpointsOf } from "../../../../../test/support/frameworks.js";

const IMPORTS = "import org.springframework.boot.autoconfigure.*; import org.springframework.web.bind.annotation.*;";

test("a module's settings reach its libraries and its URLs, and no other application", async () => {
  const { routes, requests } = await endpointsOf(`
    //- shop/src/main/resources/application.properties
    server.servlet.context-path=/shop
    stock.url=http://stock:8080
    //- shop/src/main/java/Shop.java
    ${IMPORTS}
    import org.springframework.beans.factory.annotation.Value;
    import org.springframework.http.RequestEntity;
    @SpringBootApplication class Shop {
      @Value("\${stock.url}") String stock;
      void ask() { RequestEntity.get(stock + "/levels"); }
    }
    //- carts/src/main/java/Carts.java
    ${IMPORTS}
    @RestController class Carts { @GetMapping("/carts") void list() {} }
    //- stock/src/main/java/Stock.java
    ${IMPORTS}
    @SpringBootApplication @RestController class Stock { @GetMapping("/levels") void list() {} }
    //- fruit/src/main/java/Fruit.java
    import jakarta.ws.rs.*;
    @Path("/fruit") class Fruit { @GET public void list() {} }
  `);
  expect(routes).toEqual(["GET /fruit -> Fruit.list", "GET /levels -> Stock.list", "GET /shop/carts -> Carts.list"]);
  expect(requests).toEqual(["Shop.ask -> GET /levels"]);
});
