import { topicKey } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { mapOptions, text, textOf, UNKNOWN } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { each, objectOfFirstArgument, returnedBy } from "../javascript/objects.js";
import { receiver } from "../readers.js";
import { configured } from "./configuration.js";
import { derivePayloads } from "./payloads.js";
import { deriveProviders } from "./providers.js";
import { DECORATORS, deriveControllers } from "./routes.js";

const APPLICATION = "INestApplication";
const SUBTYPES = [
  "npm:@nestjs/platform-express:#NestExpressApplication",
  "npm:@nestjs/platform-fastify:#NestFastifyApplication",
];
const MESSAGES = "npm:@nestjs/microservices:#";
const CLIENTS = ["ClientProxy", "ClientKafka", "ClientKafkaProxy", "ClientRMQ"].map((name) => MESSAGES + name);

/** A pattern that is an object is named by its JSON with sorted keys, as Nest does. */
const pattern: Reader = (call) =>
  mapOptions(call.argument(0), (value) => {
    if (value.kind !== "record") return value;
    const entries = [...value.entries.keys()].sort().map((key) => [key, textOf(call.member(value, key))]);
    const isKnown = !value.rest && entries.every(([, entry]) => entry !== undefined);
    return isKnown ? text(JSON.stringify(Object.fromEntries(entries))) : UNKNOWN;
  });

export const nestjs: Framework = {
  packages: ["npm:@nestjs/common", "npm:@nestjs/core"],
  aliases: each(SUBTYPES, APPLICATION),
  returns: {
    "NestFactory.create": APPLICATION,
    ...each(members(APPLICATION, ["setGlobalPrefix", "enableVersioning", "use", "select"]), receiver),
    ...each(members(APPLICATION, ["get", "resolve"]), objectOfFirstArgument),
    ...each(members("npm:@nestjs/config:#ConfigService", ["get", "getOrThrow"]), configured),
    forwardRef: (call) => returnedBy(call, call.argument(0)),
  },
  keys: [
    { decorator: members(MESSAGES, ["MessagePattern", "EventPattern"]), key: topicKey, role: "serve", name: pattern },
    { call: members(CLIENTS, ["send", "emit"]), key: topicKey, role: "use", name: pattern },
  ],
  derive(project) {
    deriveControllers(project);
    deriveProviders(project);
    derivePayloads(project, DECORATORS);
  },
};
