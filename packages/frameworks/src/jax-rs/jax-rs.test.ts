import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

test.each(["javax", "jakarta"])("resources, sub-resources and clients of %s", async (domain) => {
  const { routes, requests } = await endpointsOf(`
    //- Shop.java
    import ${domain}.ws.rs.*;
    import ${domain}.ws.rs.client.*;
    import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
    @ApplicationPath("api") class Shop {}
    @Path("carts") interface CartApi { @GET String all(); }
    class Carts implements CartApi {
      public String all() { return ""; }
      @DELETE @Path("{id: \\\\d+}") void remove() {}
      @Path("{id}/items") Items items() { return new Items(); }
    }
    class Items { @POST void add() {} @GET @Path("/{rest: .*}") void any() {} }
    @RegisterRestClient @Path("/api/carts") interface Remote { @GET String all(); }
    class User {
      void add() { ClientBuilder.newClient().target("http://shop/api").path("carts/{id}").path("items").request().post(null); }
    }
  `);
  expect(routes).toEqual([
    "DELETE /api/carts/{id} -> Carts.remove",
    "GET /api/carts -> Carts.all",
    "GET /api/carts/{id}/items/{rest} -> Items.any",
    "POST /api/carts/{id}/items -> Items.add",
  ]);
  expect(requests).toEqual(["Remote.all -> GET /api/carts", "User.add -> POST /api/carts/{}/items"]);
});
