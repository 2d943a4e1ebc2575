import { expect, test } from "vitest";
import { handlersReached } from "../../../../test/support/handlers.js";

test("a request reaches a chained route below a base path", async () => {
  expect(
    await handlersReached(`
    //- app.ts
    import { Hono } from "hono";
    function show() {}
    function save() {}
    const books = new Hono().get("/:id{[0-9]+}", show).put(save);
    const app = new Hono().basePath("/api");
    app.route("/books", books);
    const reads = () => app.request("/api/books/1");
    const saves = () => app.request("/api/books/1", { method: "PUT" });
  `),
  ).toEqual(["reads -> GET /api/books/{id} -> show", "saves -> PUT /api/books/{id} -> save"]);
});
