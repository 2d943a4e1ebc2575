import type { LibraryRules } from "../folding/library.js";
import { HTTP_METHODS } from "../http/routing.js";
import { typesIn } from "../jvm/names.js";
import { receiver } from "../readers.js";

const VERBS = HTTP_METHODS.join(" ");

/** The client's functions have the names of the server's, so they are called `client.get` and so on here. */
export const ktorNames: LibraryRules = {
  packages: ["maven:io.ktor"],
  aliases: typesIn({
    "io.ktor.server.routing io.ktor.routing": `${VERBS} route method routing Route Routing=Route`,
    "io.ktor.server.resources": `${VERBS} resource=route`,
    "io.ktor.server.websocket io.ktor.websocket": "webSocket",
    "io.ktor.server.sse": "sse",
    "io.ktor.server.testing": "testApplication handleRequest",
    "io.ktor.resources": "Resource",
    "io.ktor.http": "HttpMethod",
    "io.ktor.client": "HttpClient",
    "io.ktor.client.request io.ktor.client.plugins.resources": `${VERBS} request`.replace(/\w+/g, "$&=client.$&"),
  }),
  returns: { "HttpClient.config": receiver },
};
