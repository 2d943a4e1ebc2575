import type { Framework } from "../framework.js";
import { option, urlOrOption } from "../javascript/clients.js";
import { each } from "../javascript/objects.js";
import { constant, firstOf } from "../readers.js";

export const jquery: Framework = {
  packages: ["npm:jquery"],
  aliases: each(["builtin:dom:#window.$", "builtin:dom:#window.jQuery", "$", "jQuery"], ""),
  globals: each(["$", "jQuery"], ""),
  requests: [
    { call: "ajax", url: urlOrOption, method: firstOf(option("method"), option("type")) },
    { call: ["get", "getJSON"], url: urlOrOption, method: constant("GET") },
    { call: "post", url: urlOrOption, method: constant("POST") },
  ],
};
