import { expect, test } from "vitest";
import { endpointsOf, keysOf, shortName } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";

test("Spring's controllers, router DSL, clients and MockMvc DSL are read from Kotlin", async () => {
  const { routes, requests } = await endpointsOf(`
    //- src/main/resources/application.properties
    tax.url=http://tax
    //- src/main/kotlin/Web.kt
    package org.springframework.samples.shop
    import org.springframework.beans.factory.annotation.Value
    import org.springframework.web.bind.annotation.*
    import org.springframework.web.client.RestTemplate
    import org.springframework.web.client.getForObject
    import org.springframework.web.reactive.function.server.coRouter
    object Paths { const val ORDERS = "/orders" }
    @RestController
    @RequestMapping(Paths.ORDERS)
    class Orders(private val rest: RestTemplate, @Value("\\\${tax.url}") private val tax: String) {
      @GetMapping("/{id}", "/by-id/{id}")
      fun one(@PathVariable id: Long) = rest.getForObject<String>("$tax/rates/$id")
      @RequestMapping(value = ["/bulk"], method = [RequestMethod.PUT])
      suspend fun bulk() {}
    }
    class Handler { fun list(request: Any) {} }
    fun routes(handler: Handler) = coRouter {
      "/api".nest {
        GET("/items", handler::list)
        (accept(JSON) and "/admin").nest { DELETE("/{id}") { } }
      }
    }
    //- src/test/kotlin/OrdersTest.kt
    import org.springframework.test.web.servlet.MockMvc
    import org.springframework.test.web.servlet.get
    class OrdersTest {
      lateinit var mvc: MockMvc
      fun reads() { mvc.get("/orders/{id}", 1) { } }
    }
  `);
  expect(routes).toEqual([
    "DELETE /api/admin/{id} -> line 20",
    "GET /api/items -> Handler.list",
    "GET /orders/by-id/{id} -> Orders.one",
    "GET /orders/{id} -> Orders.one",
    "PUT /orders/bulk -> Orders.bulk",
  ]);
  expect(requests).toEqual(["Orders.one -> GET /rates/{}", "OrdersTest.reads -> GET /orders/{}"]);
});

test("grpc-kotlin's servers and stubs link to their contract", async () => {
  const { graph, close } = await indexProject(`
    //- src/main/proto/cart.proto
    syntax = "proto3";
    package shop;
    service Cart { rpc AddItem(Item) returns (Item); }
    message Item { string sku = 1; }
    //- src/main/kotlin/Cart.kt
    package shop
    import io.grpc.ManagedChannel
    import shop.CartGrpcKt.CartCoroutineStub
    class CartService : CartGrpcKt.CartCoroutineImplBase() {
      override suspend fun addItem(request: Item) = request
    }
    class Client(channel: ManagedChannel) {
      private val stub = CartCoroutineStub(channel)
      suspend fun add(item: Item) = println(stub.addItem(item).sku)
    }
  `);
  const keys = (await keysOf(graph)).filter(({ path }) => path.endsWith(".kt"));
  await close();
  expect(keys.map(({ role, from, name }) => `${shortName(from)} ${role} ${name}`)).toEqual([
    "CartService.addItem serve shop.Cart/AddItem",
    "Client.add use shop.Cart/AddItem",
    "Client.add use shop.Item.sku",
  ]);
});
