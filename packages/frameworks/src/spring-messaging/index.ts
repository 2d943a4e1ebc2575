import { type KeyPlace, type KeyRole, topicKey } from "@codereach/model";
import type { Call, Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { isNothing, itemsOf, makerOf, NOTHING, text, textOf, type Value } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { attribute } from "../jvm/annotations.js";
import { chainOf } from "../jvm/chains.js";
import { returning, typesIn } from "../jvm/names.js";
import { argument } from "../readers.js";
import { SPRING } from "../spring/library.js";
import { Settings } from "../spring/settings/settings.js";

const SENDING = ["send", "convertAndSend", "convertSendAndReceive", "convertSendAndReceiveAsType", "sendAndReceive"];

const list = (items: Value[]): Value => ({ kind: "list", items });

/** The name of a queue or a topic, also through the object or the nested annotation that holds it. */
function nameIn(value: Value): Value {
  const start = chainOf(value).at(-1);
  return start && value.kind === "outside" ? attribute([start], "value", "name", "topic") : value;
}

/** With an exchange before it, the routing key is the second argument. It is the first if only a message follows. */
const routingKey: Reader = (call) => {
  const isText = (value: Value): boolean => value.kind === "text" || value.kind === "either";
  const [first = NOTHING, second = NOTHING, third] = call.args;
  const hasExchange =
    third !== undefined && third.kind !== "function" && (isText(second) || second.kind !== "instance");
  // A fanout exchange takes no key, so its own name stands for what it reaches.
  return hasExchange && textOf(second) !== "" ? second : call.args.length > 1 ? first : { kind: "unknown" };
};

function deriveMessages(project: Project, settings: Settings): void {
  const { program, findings } = project;
  const namesOf = (call: Call, value: Value): (string | null)[] =>
    itemsOf(settings.resolve(call.site.file.path, list(itemsOf(value).map(nameIn)))).map((it) => textOf(it) ?? null);
  const add = (role: KeyRole, names: (string | null)[], place: KeyPlace): void => {
    for (const name of names) if (name !== "") findings.key(topicKey(role, name, place));
  };
  const publish = (calls: string[], name: Reader): void => {
    for (const call of program.calls(calls).flatMap((found) => program.trace(found, [name])))
      add("use", namesOf(call, name(call)), call.place);
  };
  /** A listener on a class hands each message to one of the class's handler methods. */
  const listen = (call: Call, names: (string | null)[]): void => {
    const handlers = program.code
      .methodsOf(call.place.from)
      .flatMap(({ fact }) => program.annotationsOn(fact.owner, "MessageHandler"));
    for (const { place } of handlers.length > 0 ? handlers : [call]) add("serve", names, place);
  };

  publish(["KafkaTemplate.send"], (call) => (call.args.length > 1 ? call.argument(0) : nameIn(call.argument(0))));
  publish(["KafkaTemplate.sendDefault"], () => text(`\${spring.kafka.template.default-topic}`));
  publish(members("RabbitTemplate", SENDING), routingKey);
  publish(members("JmsTemplate", ["send", "convertAndSend"]), argument(0));
  for (const call of program.annotations("KafkaListener"))
    listen(call, namesOf(call, list(["topics", "topicPartitions"].map((name) => call.keyword(name)))));
  for (const call of program.annotations("JmsListener")) listen(call, namesOf(call, call.keyword("destination")));

  /** The routing keys that beans bind to each queue. */
  const bindings = program.calls(["BindingBuilder.with", "BindingBuilder.to"]).flatMap((call) => {
    const queue = chainOf(call.result).at(-1);
    const isFanout = program.is(call.argument(0), "FanoutExchange");
    const keys = call.name === "with" || isFanout ? namesOf(call, call.argument(0)) : [];
    return queue ? { queues: namesOf(call, beanNamed(project, queue.argument(0))), keys } : [];
  });
  for (const call of program.annotations("RabbitListener")) {
    const declared = itemsOf(call.keyword("bindings")).flatMap((it) => makerOf(it) ?? []);
    const named = [
      call.keyword("queues"),
      call.keyword("queuesToDeclare"),
      ...declared.map((it) => it.argument(0, "value")),
    ];
    const queues = namesOf(call, list(named));
    const keys = declared.map((it) => (isNothing(it.keyword("key")) ? it.keyword("exchange") : it.keyword("key")));
    const bound = bindings.filter((it) => it.queues.some((queue) => queue !== null && queues.includes(queue)));
    listen(call, [...queues, ...namesOf(call, list(keys)), ...bound.flatMap((it) => it.keys)]);
  }
}

/** A queue that is passed to a `@Bean` method is the bean of the parameter's name, or else the only one. */
function beanNamed({ program }: Project, queue: Value): Value {
  if (queue.kind !== "outside" || !queue.holder) return queue;
  const name = queue.holder.split(" ").at(-1);
  const beans = program
    .calls(["Queue", "QueueBuilder.durable", "QueueBuilder.nonDurable"])
    .filter((it) => !it.site.annotates);
  const bean =
    beans.find(({ site }) => site.fact.owner.includes(`.${name}(`)) ?? (beans.length === 1 ? beans[0] : undefined);
  return bean ? bean.argument(0) : queue;
}

export const springMessaging: Framework = {
  packages: SPRING,
  aliases: typesIn({
    "org.springframework.kafka.core": "KafkaTemplate KafkaOperations=KafkaTemplate",
    "org.springframework.kafka.annotation": "KafkaListener KafkaHandler=MessageHandler",
    "org.springframework.amqp.core": "AmqpTemplate=RabbitTemplate BindingBuilder QueueBuilder Queue FanoutExchange",
    "org.springframework.amqp.rabbit.core":
      "RabbitTemplate RabbitOperations=RabbitTemplate RabbitMessagingTemplate=RabbitTemplate",
    "org.springframework.amqp.rabbit.annotation":
      "RabbitListener RabbitHandler=MessageHandler QueueBinding Queue=QueueAnnotation Exchange",
    "org.springframework.jms.core": "JmsTemplate",
    "org.springframework.jms.annotation": "JmsListener",
  }),
  returns: {
    ...returning("BindingBuilder", "*", "BindingBuilder"),
    ...returning("QueueBuilder", "*", "QueueBuilder"),
    ...returning(["Queue", "FanoutExchange"], "getName", (call) => nameIn(call.receiver)),
  },
  entryPoints: ["KafkaListener", "RabbitListener", "JmsListener", "MessageHandler"],
  derive: async (project) => deriveMessages(project, await Settings.read(project)),
};
