import { type KeyPlace, topicKey } from "@codereach/model";
import type { Call, Reader } from "../folding/call.js";
import { members, type Names } from "../folding/names.js";
import { optionsOf, symbolOf, textOf, type Value } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { argument, firstOf, fromMaker, receiver } from "../readers.js";

const CONNECTIONS = [
  "BlockingConnection",
  "SelectConnection",
  "connect",
  "connect_robust",
  "Connection",
  "RobustConnection",
];

interface Rule {
  call: Names;
  queue: Reader;
  /** The callback of a consumer, or the routing key of a binding. */
  other: Reader;
}

const nameOfQueue = fromMaker(receiver, argument(0, "name"));

const CONSUMERS: Rule[] = [
  {
    call: members("Channel", ["basic_consume", "basic_get", "consume"]),
    queue: argument(0, "queue"),
    other: argument(1, "on_message_callback"),
  },
  { call: members("Queue", ["consume", "iterator", "get"]), queue: nameOfQueue, other: argument(0, "callback") },
];

const BINDINGS: Rule[] = [
  {
    call: "Channel.queue_bind",
    queue: argument(0, "queue"),
    other: firstOf(argument(2, "routing_key"), argument(0, "queue")),
  },
  { call: "Queue.bind", queue: nameOfQueue, other: firstOf(argument(1, "routing_key"), nameOfQueue) },
];

/** A consumer receives what is sent to its queue's name, and to each routing key that the queue is bound to. */
function deriveConsumers({ program, findings }: Project): void {
  const read = (rules: readonly Rule[]): { call: Call; queue: string | undefined; other: Value }[] =>
    rules.flatMap(({ call: names, queue, other }) =>
      program
        .calls(names)
        .flatMap((call) => program.trace(call, [queue], [other]))
        .flatMap((call) => optionsOf(queue(call)).map((it) => ({ call, queue: textOf(it), other: other(call) }))),
    );
  const consumers = read(CONSUMERS).map(({ call, queue, other }) => {
    const id = symbolOf(other);
    const declared = other.kind === "function" && id ? { from: id, site: other.function.fact.span.start } : undefined;
    return { call, queue, place: declared ?? call.place };
  });
  const serve = (name: string | undefined, place: KeyPlace): void =>
    findings.key(topicKey("serve", name ?? null, place));
  for (const { queue, place } of consumers) if (queue !== "") serve(queue, place);
  for (const { call, queue, other } of read(BINDINGS)) {
    // The broker names a temporary queue, so its consumer is the one beside the binding.
    const bound = consumers.filter((it) =>
      queue ? it.queue === queue : !it.queue && it.call.place.from === call.place.from,
    );
    for (const key of optionsOf(other).map(textOf))
      for (const { place } of bound.length > 0 ? bound : [call]) if (key) serve(key, place);
  }
}

/** pika and aio-pika. */
export const pythonRabbitmq: Framework = {
  packages: ["pypi:pika", "pypi:aio-pika"],
  aliases: {
    "adapters.blocking_connection.BlockingConnection": "BlockingConnection",
    "adapters.blocking_connection.BlockingChannel": "Channel",
    "channel.Channel": "Channel",
    "abc.AbstractChannel": "Channel",
    "abc.AbstractExchange": "Exchange",
    "abc.AbstractQueue": "Queue",
    "Channel.default_exchange": "Exchange",
  },
  returns: {
    ...Object.fromEntries(members(CONNECTIONS, "channel").map((name) => [name, "Channel"])),
    "Channel.declare_exchange": "Exchange",
    "Channel.get_exchange": "Exchange",
    "Channel.declare_queue": "Queue",
    "Channel.get_queue": "Queue",
  },
  keys: [
    {
      call: ["Channel.basic_publish", "Exchange.publish"],
      key: topicKey,
      role: "use",
      name: argument(1, "routing_key"),
    },
  ],
  derive: deriveConsumers,
};
