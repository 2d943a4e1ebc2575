import { topicKey } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { itemsOf } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { argument, field, firstOf } from "../readers.js";

const SENDERS = ["Producer", "Transaction"];

const topic = field(argument(0), "topic");

const batchTopics: Reader = (call) => ({
  kind: "list",
  items: itemsOf(call.member(call.argument(0), "topicMessages")).map((it) => call.member(it, "topic")),
});

export const kafkajs: Framework = {
  packages: ["npm:kafkajs"],
  returns: { "Kafka.producer": "Producer", "Kafka.consumer": "Consumer", "Producer.transaction": "Transaction" },
  keys: [
    { call: members(SENDERS, "send"), key: topicKey, role: "use", name: topic },
    { call: members(SENDERS, "sendBatch"), key: topicKey, role: "use", name: batchTopics },
    { call: "Consumer.subscribe", key: topicKey, role: "serve", name: firstOf(topic, field(argument(0), "topics")) },
  ],
};
