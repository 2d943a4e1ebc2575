import { expect, test } from "vitest";
import { keysOf } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";

test("servers and clients in C# are found without their generated code", async () => {
  const { graph } = await indexProject(`
    //- cart.proto
    syntax = "proto3";
    package shop;
    service Cart { rpc Add(Item) returns (Item); }
    message Item { string product_id = 1; }
    //- Server.cs
    using Grpc.Core;
    class Server : Shop.Cart.CartBase {
      public override Task<Item> Add(Item request, ServerCallContext context) => Store(request.ProductId);
    }
    //- Client.cs
    class Client(Cart.CartClient carts) {
      async Task Buy() => await carts.AddAsync(new Item { ProductId = "1" });
    }
  `);
  const keys = (await keysOf(graph)).filter(({ role }) => role !== "declare");
  expect(keys.map(({ path, role, name }) => `${path} ${role} ${name}`)).toEqual([
    "Client.cs use shop.Cart/Add",
    "Client.cs use shop.Item.product_id",
    "Server.cs serve shop.Cart/Add",
    "Server.cs use shop.Item.product_id",
  ]);
});
