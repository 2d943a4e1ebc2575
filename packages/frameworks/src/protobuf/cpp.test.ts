import { expect, test } from "vitest";
import { keysOf } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";

test("servers and clients in C++ are found without their generated code", async () => {
  const { graph } = await indexProject(`
    //- cart.proto
    syntax = "proto3";
    package shop;
    service Cart { rpc Add(Item) returns (Basket); rpc Empty(Item) returns (Basket); }
    message Item { string product_id = 1; int32 size = 2; }
    message Basket { repeated Item items = 1; }
    //- server.h
    #include "cart.grpc.pb.h"
    class Server final : public shop::Cart::Service {
      grpc::Status Add(grpc::ServerContext*, const shop::Item* item, shop::Basket* basket) override;
      void Log(int level) {}
    };
    //- server.cc
    #include "server.h"
    grpc::Status Server::Add(grpc::ServerContext*, const shop::Item* item, shop::Basket* basket) {
      basket->add_items()->set_size(1);
      for (const auto& it : basket->items()) Store(it.product_id(), it.DebugString());
    }
    //- client.cc
    #include "cart.grpc.pb.h"
    using shop::Cart;
    class Client {
      void Buy() {
        shop::Item item;
        item.set_colour("red");
        stub_->Add(&context, item, &basket);
        stub_.reset();
      }
      std::unique_ptr<Cart::Stub> stub_;
    };
    int main() {
      auto stub = Cart::NewStub(channel);
      stub->PrepareAsyncEmpty(&context, item, &queue);
      stub->async()->Add(&context, &item, &basket, done);
      Other::NewStub(channel)->Add(1);
    }
  `);
  const keys = (await keysOf(graph)).filter(({ role }) => role !== "declare");
  expect(keys.map(({ path, role, name, site }) => `${path}:${site.line} ${role} ${name}`).sort()).toEqual([
    "client.cc:14 use shop.Cart/Empty",
    "client.cc:15 use shop.Cart/Add",
    "client.cc:6 use shop.Item.colour",
    "client.cc:7 use shop.Cart/Add",
    "server.cc:2 serve shop.Cart/Add",
    "server.cc:3 use shop.Basket.items",
    "server.cc:3 use shop.Item.size",
    "server.cc:4 use shop.Basket.items",
    "server.cc:4 use shop.Item.product_id",
  ]);
});
