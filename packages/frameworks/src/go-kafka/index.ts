import { topicKey } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { itemsOf, makerOf, mapOptions, NOTHING, openIn, type Value } from "../folding/values.js";
import type { Framework, KeyRule } from "../framework.js";
import { goModule } from "../net-http/modules.js";
import { argument, field, receiver } from "../readers.js";

const SEGMENTIO = goModule("github.com/segmentio/kafka-go");
const SARAMA = [...goModule("github.com/IBM/sarama"), ...goModule("github.com/Shopify/sarama")];
const CONFLUENT = goModule("github.com/confluentinc/confluent-kafka-go", 2);

/** A field that is written in a struct literal, or in the configuration that an object was made with. */
const written = (value: Value, name: string): Value =>
  mapOptions(value, (option) => {
    const struct = makerOf(option)?.argument(0) ?? option;
    return struct.kind === "record" ? (struct.entries.get(name) ?? NOTHING) : { kind: "unknown", open: openIn(option) };
  });

const ofEach =
  (read: Reader, ...names: string[]): Reader =>
  (call) => ({ kind: "list", items: itemsOf(read(call)).flatMap((it) => names.map((name) => written(it, name))) });

const all: Reader = (call) => ({ kind: "list", items: call.args });

/** A writer has a topic, or else each message has one. */
const writtenTo: Reader = (call) => {
  const own = ofEach(receiver, "Topic")(call);
  const ofMessages = ofEach(({ args }) => ({ kind: "list", items: args.slice(1) }), "Topic")(call);
  return itemsOf(ofMessages).some(({ kind }) => kind === "text") || itemsOf(own).length === 0 ? ofMessages : own;
};

const publishes = (call: string | string[], name: Reader): KeyRule => ({ call, key: topicKey, role: "use", name });
const subscribes = (call: string | string[], name: Reader): KeyRule => ({ call, key: topicKey, role: "serve", name });

export const goKafka: Framework = {
  packages: [...SEGMENTIO, ...SARAMA, ...CONFLUENT],
  returns: {
    NewWriter: "Writer",
    NewSyncProducer: "SyncProducer",
    NewSyncProducerFromClient: "SyncProducer",
    NewConsumer: "Consumer",
    NewConsumerFromClient: "Consumer",
    NewConsumerGroup: "ConsumerGroup",
    NewConsumerGroupFromClient: "ConsumerGroup",
    "kafka.NewProducer": "kafka.Producer",
    "kafka.NewConsumer": "kafka.Consumer",
  },
  keys: [
    publishes("Writer.WriteMessages", writtenTo),
    subscribes("NewReader", ofEach(argument(0), "Topic", "GroupTopics")),
    publishes(members("SyncProducer", ["SendMessage", "SendMessages"]), ofEach(all, "Topic")),
    subscribes("Consumer.ConsumePartition", argument(0)),
    subscribes("ConsumerGroup.Consume", argument(1)),
    publishes("kafka.Producer.Produce", ofEach(field(argument(0), "TopicPartition"), "Topic")),
    subscribes(members("kafka.Consumer", ["Subscribe", "SubscribeTopics"]), argument(0)),
  ],
};
