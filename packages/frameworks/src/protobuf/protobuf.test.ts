import { expect, test } from "vitest";
import { keysOf, shortName } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";
import { edit, reviewEdits } from "../../../../test/support/review.js";

const CONTRACT = `
    //- cart.proto
    syntax = "proto3";
    package shop;
    /* message Fake { } */
    message Item {
      option (note) = { text: "a; }" };
      string user_id = 1 [(rules) = { min: 1 }];
      oneof kind { Item parent = 2; }
    }
    service Cart {
      rpc Add(Item)
        returns (Item) {}
    }`;

const CLIENTS = `
    //- go/go.mod
    module example.com/app
    //- go/main.go
    package main
    import pb "example.com/app/gen"
    type App struct { cart pb.CartClient }
    func (a *App) fromGo() string { item, _ := a.cart.Add(nil, &pb.Item{UserId: "1"}); return item.GetParent().UserId }
    //- client.py
    import cart_pb2, cart_pb2_grpc
    class App:
        def __init__(self, channel): self.cart = cart_pb2_grpc.CartStub(channel)
        def from_python(self): self.cart.Add(cart_pb2.Item(user_id="1"))
    //- App.java
    class App {
      void fromJava() { CartGrpc.newBlockingStub(null).withWaitForReady().add(Item.newBuilder().setUserId("1").build()); }
    }
    //- client.js
    const grpc = require("@grpc/grpc-js");
    const cart = new (grpc.loadPackageDefinition(load()).shop.Cart)("cart:1", grpc.credentials.createInsecure());
    function fromNode() { cart.add({}); }`;

async function linksIn(project: string, kind: string): Promise<string[]> {
  const { graph } = await indexProject(project);
  const links = await graph.keys.providersOf((await keysOf(graph)).filter((row) => row.kind === kind));
  const shown = links.map((it) => `${shortName(it.use.from)} -> ${shortName(it.provider.from)} ${it.certainty}`);
  return [...new Set(shown)].sort();
}

test("a contract's declarations are symbols with exact lines", async () => {
  const { graph } = await indexProject(CONTRACT);
  const symbols = await graph.reader.symbolsIn(await graph.reader.files(graph.repos[0]));
  const declared = symbols.filter(({ kind }) => kind !== "FILE");
  expect(declared.map((it) => `${it.startLine}-${it.endLine} ${it.signature}`).sort()).toEqual([
    "10-11 rpc Add(Item) returns (Item)",
    "4-8 message Item",
    "6-6 string user_id = 1",
    "7-7 Item parent = 2",
    "9-12 service Cart",
  ]);
});

test("clients in four languages reach the contract and its fields without generated code", async () => {
  const callers = ["App.fromGo", "App.fromJava", "App.from_python", "fromNode"];
  expect(await linksIn(CONTRACT + CLIENTS, "grpc")).toEqual(callers.map((it) => `${it} -> Cart.Add CONVENTION`));
  expect(await linksIn(CONTRACT + CLIENTS, "field")).toEqual([
    "App.fromGo -> Item.parent CONVENTION",
    ...callers.slice(0, 3).map((it) => `${it} -> Item.user_id CONVENTION`),
  ]);
});

test.each([
  [
    "s.go",
    'package main\nimport pb "example.com/pb"\ntype S struct{}\nfunc (S) Add(a, b any) {}\nfunc main() { pb.RegisterCartServer(nil, new(S)) }',
    "S.Add",
  ],
  [
    "s.py",
    "import cart_pb2_grpc\nclass S(cart_pb2_grpc.CartServicer):\n  def Add(self, request, context): pass",
    "S.Add",
  ],
  ["S.java", "class S extends CartGrpc.CartImplBase { public void add(Item a, Object b) {} }", "S.add"],
  [
    "s.js",
    'const { Server } = require("@grpc/grpc-js");\nfunction add(call) {}\nnew Server().addService(load().shop.Cart.service, { add });',
    "add",
  ],
])("a call reaches the server in %s", async (path, text, handler) => {
  const caller = "import cart_pb2_grpc\ndef call(): cart_pb2_grpc.CartStub(None).Add(None)";
  const files = `\n//- ${path}\n${text}\n//- caller.py\n${caller}`.replaceAll("\n", "\n    ");
  expect(await linksIn(CONTRACT + files, "grpc")).toEqual(
    [`${handler} -> Cart.Add`, "call -> Cart.Add", `call -> ${handler}`].map((it) => `${it} CONVENTION`).sort(),
  );
});

test.each([
  ["a removed RPC breaks its callers", /rpc Add[^}]*\}/, "", ["fromGo", "fromJava", "fromNode", "from_python"]],
  ["a removed field breaks its users", "Item parent = 2;", "Item other = 3;", ["fromGo"]],
  ["a new field breaks nothing", "oneof", "string note = 9; oneof", []],
])("%s", async (_, from, to, expected) => {
  const project = await indexProject(CONTRACT + CLIENTS);
  edit(project.folder, "cart.proto", from, to);
  const { broken, notAnalysed } = await reviewEdits(project);
  expect(broken.map((it) => `${it.user.name} ${it.certainty}`).sort()).toEqual(
    expected.map((it) => `${it} CONVENTION`),
  );
  expect(notAnalysed).toEqual([]);
});

test("a contract that does not parse is not analysed, and breaks nothing for certain", async () => {
  const project = await indexProject(CONTRACT + CLIENTS);
  edit(project.folder, "cart.proto", "service Cart {", "service {");
  const { broken, notAnalysed } = await reviewEdits(project);
  expect(broken.filter(({ certainty }) => certainty !== "POSSIBLE")).toEqual([]);
  expect(notAnalysed.map(({ path }) => path)).toEqual(["cart.proto"]);
});
