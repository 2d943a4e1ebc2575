import { afterAll, beforeAll, expect, test } from "vitest";
import { dependentNames } from "../../../../test/support/dependents.js";
import { type Indexed, indexProject } from "../../../../test/support/indexed.js";

const pom = (name: string) => `//- ${name}/pom.xml
  <project><groupId>shop</groupId><artifactId>${name}</artifactId></project>`;

let shop: Indexed;
beforeAll(async () => {
  shop = await indexProject(`
  ${pom("edge")}
  //- edge/src/main/resources/application.yml
  spring.cloud.gateway.routes:
    - uri: lb://carts
      predicates: [Path=/api/cart/**]
      filters: [StripPrefix=2]
    - uri: lb://stock
      predicates: [Path=/api/stock/**]
      filters:
        - RewritePath=/api/stock/(?<rest>.*), /$\\{rest}
  //- edge/src/main/resources/static/page.js
  export const viaStrip = () => fetch("/api/cart/items");
  export const viaRewrite = () => fetch("/api/stock/items");
  //- edge/src/main/java/edge/Direct.java
  package edge;
  class Direct {
    org.springframework.web.client.RestTemplate rest;
    void load() { rest.getForObject("http://carts/items", String.class); }
  }
  ${pom("one")}
  //- one/src/main/resources/application.properties
  spring.application.name=carts
  //- one/src/main/java/one/Carts.java
  package one;
  import org.springframework.context.*;
  import org.springframework.context.event.EventListener;
  import org.springframework.web.bind.annotation.*;
  interface Event {}
  record Paid() implements Event {}
  record Other() {}
  @RestController class Carts {
    ApplicationEventPublisher bus;
    @GetMapping("/items") void items() {}
    void pay() { bus.publishEvent(new Paid()); }
    void other() { bus.publishEvent(new Other()); }
    @EventListener void audit(Event event) {}
  }
  ${pom("stock")}
  //- stock/src/main/java/stock/Stock.java
  package stock;
  import org.springframework.web.bind.annotation.*;
  @RestController class Stock { @GetMapping("/items") void items() {} }
  `);
});
afterAll(() => shop.close());

test("a gateway's rules and an application's name say which service a request reaches", async () => {
  expect(await dependentNames(shop.graph, "Carts.items")).toEqual(["Direct.load", "viaStrip"]);
  expect(await dependentNames(shop.graph, "Stock.items")).toEqual(["viaRewrite"]);
});

test("an event reaches the listeners of its type's ancestors", async () => {
  expect(await dependentNames(shop.graph, "Carts.audit")).toEqual(["Carts.pay"]);
});
