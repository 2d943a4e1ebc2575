import { topicKey } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { makerOf, textOf, UNKNOWN } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { typesIn } from "../jvm/names.js";
import { argument } from "../readers.js";

const topicOfRecord: Reader = (call) => makerOf(call.argument(0))?.argument(0) ?? UNKNOWN;

/** A fanout exchange takes no routing key, so its own name stands for what it reaches. */
const keyOrExchange =
  (exchange: number): Reader =>
  (call) =>
    call.argument(textOf(call.argument(exchange + 1)) === "" ? exchange : exchange + 1);

/** The clients that Kafka and RabbitMQ ship for Java. */
export const jvmBrokers: Framework = {
  packages: ["maven:org.apache.kafka"],
  aliases: typesIn({
    "org.apache.kafka.clients.producer": "Producer KafkaProducer=Producer ProducerRecord",
    "org.apache.kafka.clients.consumer": "Consumer KafkaConsumer=Consumer",
    "com.rabbitmq.client": "Channel Connection ConnectionFactory",
  }),
  returns: { "ConnectionFactory.newConnection": "Connection", "Connection.createChannel": "Channel" },
  keys: [
    { call: "Producer.send", key: topicKey, role: "use", name: topicOfRecord },
    { call: "Consumer.subscribe", key: topicKey, role: "serve", name: argument(0) },
    { call: "Channel.basicPublish", key: topicKey, role: "use", name: keyOrExchange(0) },
    { call: "Channel.basicConsume", key: topicKey, role: "serve", name: argument(0) },
    { call: "Channel.queueBind", key: topicKey, role: "serve", name: keyOrExchange(1) },
  ],
};
