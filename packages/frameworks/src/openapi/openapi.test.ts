import { expect, test } from "vitest";
import { keysOf } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";

test("the operations of versions 2 and 3 are declared at their lines, and requests reach them", async () => {
  const { graph } = await indexProject(`
    //- openapi.yaml
    openapi: 3.0.3
    servers:
      - url: https://shop.example.com/{version}
        variables: { version: { default: v1 } }
    paths:
      /invoices/{id}:
        parameters: []
        get:
          summary: Shows one.
    //- docs/swagger.json
    { "swagger": "2.0", "basePath": "/v2",
      "paths": { "/parcels": { "post": {} } } }
    //- client.ts
    fetch("/v1/invoices/7");
    fetch("/v2/parcels", { method: "POST" });
  `);
  const links = await graph.keys.providersOf(await keysOf(graph));
  expect(links.map(({ provider: it }) => `${it.role} ${it.name} ${it.path}:${it.site.line}`)).toEqual([
    "declare GET /v1/invoices/{} openapi.yaml:8",
    "declare POST /v2/parcels docs/swagger.json:2",
  ]);
});
