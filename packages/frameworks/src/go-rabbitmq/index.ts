import { topicKey } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { itemsOf, textOf } from "../folding/values.js";
import type { Framework, KeyRule } from "../framework.js";
import { goModule } from "../net-http/modules.js";

/** An empty name is one that the broker makes up or ignores, so it names nothing. */
const nameAt =
  (index: number): Reader =>
  (call) => ({ kind: "list", items: itemsOf(call.argument(index)).filter((it) => textOf(it) !== "") });

const rule = (role: KeyRule["role"], methods: string[], index: number): KeyRule => ({
  call: members("Channel", methods),
  key: topicKey,
  role,
  name: nameAt(index),
});

const queue: Reader = (call) => ({ kind: "record", entries: new Map([["Name", call.argument(0)]]) });

export const goRabbitmq: Framework = {
  packages: [...goModule("github.com/rabbitmq/amqp091-go"), ...goModule("github.com/streadway/amqp")],
  returns: {
    Dial: "Connection",
    DialTLS: "Connection",
    DialConfig: "Connection",
    "Connection.Channel": "Channel",
    "Channel.QueueDeclare": queue,
    "Channel.QueueDeclarePassive": queue,
  },
  keys: [
    rule("use", ["Publish", "PublishWithDeferredConfirm"], 1),
    rule("use", ["PublishWithContext", "PublishWithDeferredConfirmWithContext"], 2),
    rule("serve", ["Consume", "Get"], 0),
    rule("serve", ["ConsumeWithContext", "QueueBind"], 1),
  ],
};
