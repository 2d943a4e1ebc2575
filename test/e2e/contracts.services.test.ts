import { openNeo4jStore } from "@codereach/store-neo4j";
import { expect, onTestFinished, test } from "vitest";
import { apiOf } from "../support/api.js";
import { indexProject, install } from "../support/indexed.js";
import { neo4jOptions } from "../support/servers.js";

const stubs = (module: string) => `
  //- go.mod
  module example.com/${module}
  require google.golang.org/grpc v1.70.0
  //- gen/shop_grpc.pb.go
  package gen
  import "google.golang.org/grpc"
  const getProduct, listProducts = "/shop.Catalogue/GetProduct", "/shop.Catalogue/ListProducts"
  type CatalogueClient interface { GetProduct(); ListProducts() }
  func NewCatalogueClient(*grpc.ClientConn) CatalogueClient { return nil }
  func RegisterCatalogueServer(*grpc.Server, any) {}`;

const caller = (module: string) => `${stubs(module)}
  //- main.go
  package main
  import pb "example.com/${module}/gen"
  func ${module}() { pb.NewCatalogueClient(nil).GetProduct() }`;

const REPOSITORIES = {
  frontend: caller("frontend"),
  checkout: caller("checkout"),
  recommendations: `
  //- server.py
  import shop_pb2_grpc
  def recommend(channel): return shop_pb2_grpc.CatalogueStub(channel).ListProducts(None)`,
  catalogue: `${stubs("catalogue")}
  //- main.go
  package main
  import pb "example.com/catalogue/gen"
  type catalogue struct{}
  func (*catalogue) GetProduct(ctx, request any) {}
  func (*catalogue) ListProducts(ctx, request any) {}
  func main() { pb.RegisterCatalogueServer(nil, &catalogue{}) }`,
};

test("on Neo4j, an RPC's impact reaches its callers in other repositories, none of which has the contract", async () => {
  const store = await openNeo4jStore(neo4jOptions());
  onTestFinished(() => store.close());
  const into = install({}, store);
  const indexed = [];
  for (const [name, project] of Object.entries(REPOSITORIES)) indexed.push(await indexProject(project, { name, into }));
  const callersOf = async (target: string) => {
    const { impact } = await apiOf(indexed.at(-1)).query(
      `{ impact(target: "${target}") { dependents { nodes { symbol { name } certainty } } } }`,
    );
    const joined = impact.dependents.nodes.filter(({ certainty }) => certainty === "CONVENTION");
    return joined.map(({ symbol }) => symbol.name).sort();
  };
  expect(await callersOf("catalogue.GetProduct")).toEqual(["checkout", "frontend"]);
  expect(await callersOf("shop.Catalogue/ListProducts")).toEqual(["recommend"]);
});
