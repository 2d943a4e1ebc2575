import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

test("URLs are folded from constants, templates, defaults and fields", async () => {
  const { requests } = await endpointsOf(`
    //- config.ts
    export const API = process.env.API_URL ?? "/api";
    export const PATHS = { cart: API + "/cart" };
    //- client.ts
    import { API, PATHS } from "./config";
    export const cart = () => fetch(PATHS.cart, { method: "delete" });
    export const user = (id: string) => window.fetch(\`\${API}/users/\${id}?full=1\`);
    export const built = () => fetch(new Request(new URL("/stock", "http://shop:8080/x"), { method: "PUT" }));
    export const lost = () => fetch(location.hash.slice(1));
    export class Orders {
      constructor(private readonly base: string) {}
      list() { return fetch(this.base + "/orders"); }
    }
    new Orders("/v2").list();
    user("42");
    //- local.ts
    function fetch(key: string) {}
    export const cached = () => fetch("/no-request");
  `);
  expect(requests).toEqual([
    "Orders.list -> GET /v2/orders",
    "built -> PUT /stock",
    "cart -> DELETE /api/cart",
    "lost -> GET {}",
    "user -> GET /api/users/{}",
  ]);
});

test("the callers of a wrapper are the sites, through several layers", async () => {
  const { requests } = await endpointsOf(`
    //- http.ts
    async function send(path: string, options: RequestInit = {}) {
      return await fetch(\`/api/\${path}\`, { credentials: "include", ...options });
    }
    export const get = (path: string) => send(path);
    export const post = (path: string, body: string) => send(path, { method: "POST", body });
    //- cart.ts
    import { get, post } from "./http";
    export function load(id: number) { return get(\`carts/\${id}\`); }
    export function pay() { return post("payments", "{}"); }
  `);
  expect(requests).toEqual(["load -> GET /api/carts/{}", "pay -> POST /api/payments"]);
});
