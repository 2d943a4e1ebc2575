import { topicKey } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { each } from "../javascript/objects.js";
import { argument, field, fromMaker, receiver } from "../readers.js";

const NEST = ["npm:@nestjs/bullmq:#", "npm:@nestjs/bull:#"];

const queueName = fromMaker(receiver, argument(0));

const injectedQueue: Reader = (made) => ({ kind: "outside", name: "npm:bullmq:#Queue", made });

const processedName: Reader = (call) =>
  call.argument(0).kind === "record" ? call.member(call.argument(0), "name") : call.argument(0);

export const bullmq: Framework = {
  packages: ["npm:bullmq", "npm:bull"],
  aliases: { "npm:bull:#": "Queue" },
  injects: each(members(NEST, "InjectQueue"), injectedQueue),
  keys: [
    { call: members("Queue", ["add", "addBulk", "upsertJobScheduler"]), key: topicKey, role: "use", name: queueName },
    { call: "FlowProducer.add", key: topicKey, role: "use", name: field(argument(0), "queueName") },
    { call: "Worker", key: topicKey, role: "serve", name: argument(0) },
    { call: "Queue.process", key: topicKey, role: "serve", name: queueName },
    { decorator: members(NEST, "Processor"), key: topicKey, role: "serve", name: processedName },
  ],
};
