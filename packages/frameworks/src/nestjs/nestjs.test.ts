import { expect, test } from "vitest";
import { handlersReached } from "../../../../test/support/handlers.js";

test("the global prefix, versions and module paths are composed, and messages reach their patterns", async () => {
  expect(
    await handlersReached(`
    //- main.ts
    import { Controller, Get, Module, RequestMethod, Version, VERSION_NEUTRAL } from "@nestjs/common";
    import { ConfigService, registerAs } from "@nestjs/config";
    import { NestFactory, RouterModule } from "@nestjs/core";
    import { ClientProxy, MessagePattern } from "@nestjs/microservices";
    export const settings = registerAs("app", () => ({ prefix: process.env.PREFIX || "api" }));
    @Controller("cats") class Cats {
      @Get(":id") show() {}
      @Version("2") @Get() list() {}
      @MessagePattern({ role: "cat", cmd: "feed" }) feed() {}
    }
    @Controller({ version: VERSION_NEUTRAL }) class Health { @Get("alive") alive() {} }
    @Module({ controllers: [Cats] }) class Pets {}
    @Module({ controllers: [Health], imports: [Pets, RouterModule.register([{ path: "pets", module: Pets }])] })
    class Root {}
    async function start() {
      const app = await NestFactory.create(Root);
      const exclude = [{ path: "alive", method: RequestMethod.GET }];
      app.setGlobalPrefix(app.get(ConfigService<Settings>).get("app.prefix"), { exclude });
      app.enableVersioning({ defaultVersion: "1" });
    }
    const feeds = (client: ClientProxy) => client.send({ cmd: "feed", role: "cat" }, 1);
    const reads = () => [fetch("/api/v1/pets/cats/1"), fetch("/api/v2/pets/cats"), fetch("/alive")];
  `),
  ).toEqual([
    'feeds -> {"cmd":"feed","role":"cat"} -> Cats.feed',
    "reads -> GET /alive -> Health.alive",
    "reads -> GET /api/v1/pets/cats/{id} -> Cats.show",
    "reads -> GET /api/v2/pets/cats -> Cats.list",
    "settings.prefix -> PREFIX -> $PREFIX",
  ]);
});
