import { topicKey } from "@codereach/model";
import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { argument } from "../readers.js";

const PRODUCERS = ["KafkaProducer", "AIOKafkaProducer", "Producer", "SerializingProducer"];
const CONSUMERS = ["KafkaConsumer", "AIOKafkaConsumer"];

export const pythonKafka: Framework = {
  packages: ["pypi:kafka-python", "pypi:kafka", "pypi:aiokafka", "pypi:confluent-kafka"],
  keys: [
    {
      call: members(PRODUCERS, ["send", "send_and_wait", "produce"]),
      key: topicKey,
      role: "use",
      name: argument(0, "topic"),
    },
    { call: CONSUMERS, key: topicKey, role: "serve", name: (call) => ({ kind: "list", items: call.args }) },
    {
      call: members([...CONSUMERS, "Consumer", "DeserializingConsumer"], "subscribe"),
      key: topicKey,
      role: "serve",
      name: argument(0, "topics"),
    },
  ],
};
