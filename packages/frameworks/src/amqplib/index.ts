import { topicKey } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { NOTHING, textOf } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { each } from "../javascript/objects.js";
import { argument } from "../readers.js";

const CONNECT = ["connect", "callback_api.connect"];
const OPEN = members("Connection", ["createChannel", "createConfirmChannel"]);

/** An empty name is a queue that the broker names, or the key of an exchange that ignores keys. */
const named =
  (index: number): Reader =>
  (call) =>
    textOf(call.argument(index)) === "" ? NOTHING : call.argument(index);

export const amqplib: Framework = {
  packages: ["npm:amqplib"],
  aliases: { ChannelModel: "Connection", ConfirmChannel: "Channel" },
  returns: {
    ...each(CONNECT, "Connection"),
    ...each(OPEN, "Channel"),
    "Channel.assertQueue": (call) => ({ kind: "record", entries: new Map([["queue", call.argument(0)]]) }),
  },
  callbacks: [{ call: [...CONNECT, ...OPEN], function: argument(-1), parameter: 1 }],
  keys: [
    { call: "Channel.sendToQueue", key: topicKey, role: "use", name: named(0) },
    { call: "Channel.publish", key: topicKey, role: "use", name: named(1) },
    { call: "Channel.consume", key: topicKey, role: "serve", name: named(0) },
    { call: "Channel.bindQueue", key: topicKey, role: "serve", name: named(2) },
  ],
};
