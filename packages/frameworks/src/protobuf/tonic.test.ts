import { expect, test } from "vitest";
import { keysOf, shortName } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";

test("tonic's clients, servers and messages are found without the generated code", async () => {
  const { graph, close } = await indexProject(`
    //- cart.proto
    syntax = "proto3";
    package shop;
    message Item { string user_id = 1; }
    service Cart { rpc AddItem(Item) returns (Item); }
    //- Cargo.toml
    package = { name = "shop" }
    dependencies = { tonic = "0.12", api = "1" }
    //- src/main.rs
    pub mod pb { tonic::include_proto!("shop"); }
    use pb::{cart_client::CartClient, cart_server::Cart, Item};
    use tonic::{Request, Response, Status};
    struct Service { mail: api::mail_client::MailClient<Channel> }
    #[tonic::async_trait]
    impl Cart for Service {
        async fn add_item(&self, request: Request<Item>) -> Result<Response<Item>, Status> {
            self.mail.clone().send_note(request.into_inner().user_id).await
        }
    }
    async fn buy() {
        let mut client = CartClient::connect("http://cart:1").await?;
        client.add_item(Request::new(Item { user_id: "1".into() })).await?;
    }
  `);
  const keys = (await keysOf(graph)).filter(({ role }) => role !== "declare");
  expect(keys.map(({ from, role, name }) => `${shortName(from)} ${role} ${name}`)).toEqual([
    "Service.add_item serve shop.Cart/AddItem",
    "Service.add_item use Mail/SendNote",
    "Service.add_item use shop.Item.user_id",
    "buy use shop.Cart/AddItem",
    "buy use shop.Item.user_id",
  ]);
  await close();
});
