import { expect, test } from "vitest";
import { handlersReached } from "../../../../test/support/handlers.js";

test("route files of both routers are reached", async () => {
  expect(
    await handlersReached(`
    //- package.json
    { "name": "shop", "dependencies": { "next": "15" } }
    //- src/app/(shop)/carts/[id]/route.ts
    export async function GET() {}
    function save() {}
    export { save as PUT };
    //- src/pages/api/files/[...path].ts
    export default function file() {}
    //- src/client.ts
    const uses = () => [fetch("/carts/1"), fetch("/carts/1", { method: "PUT" }), fetch("/api/files/a/b")];
  `),
  ).toEqual([
    "uses -> ANY /api/files/{path} -> file",
    "uses -> GET /carts/{id} -> GET",
    "uses -> PUT /carts/{id} -> save",
  ]);
});
