import type { Call, Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { either, identityOf, isNothing, makerOf, mapOptions, NOTHING, openIn, text } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { ifText, option, urlOrOption } from "../javascript/clients.js";
import { each } from "../javascript/objects.js";
import { argument, field, firstOf } from "../readers.js";

const DEFAULT = "npm:axios:#";
const INSTANCE = "AxiosInstance";
const CLIENTS = ["", INSTANCE];
const WITH_BODY = /^(?:post|put|patch)/;

/** The instance that sends a request, which is the callee itself in `api({ url })`. */
const clientOf: Reader = (call) => (["", INSTANCE].includes(call.name) ? call.callee : call.receiver);

/** What is assigned to `defaults.baseURL` of the client. */
const assignedBase: Reader = (call) => {
  const { folder, scope } = call;
  const bases = folder.code.assignmentsNamed("baseURL").flatMap(({ file, fact: { target, value } }) => {
    const isDefault = target.kind === "outside" && target.key === `${DEFAULT}defaults.baseURL`;
    const defaults = target.kind === "member" ? folder.fold(target.of, file, scope.root) : NOTHING;
    const owner = isDefault ? DEFAULT : defaults.kind === "outside" && defaults.of && identityOf(defaults.of);
    return owner === (identityOf(clientOf(call)) ?? DEFAULT) ? [folder.fold(value, file, scope.root)] : [];
  });
  return bases.length > 0 ? either(bases) : NOTHING;
};

/** An instance that is known only by its type may have any base. */
const createdBase: Reader = (call) =>
  mapOptions(clientOf(call), (client) => {
    const maker: Call | undefined = makerOf(client);
    if (maker) return maker.name === "create" ? maker.member(maker.argument(0), "baseURL") : NOTHING;
    const isDefault = isNothing(client) || identityOf(client) === DEFAULT;
    return isDefault ? NOTHING : { kind: "unknown", open: openIn(client) };
  });

const baseWith = (own: Reader): Reader => firstOf(ifText(own), assignedBase, createdBase);

export const axios: Framework = {
  packages: ["npm:axios"],
  aliases: each(["Axios", "npm:@nestjs/axios:#HttpService", "AxiosInstance.axiosRef"], INSTANCE),
  globals: { axios: "" },
  returns: { create: INSTANCE },
  requests: [
    {
      call: members(CLIENTS, [...HTTP_METHODS, "postForm", "putForm", "patchForm"]),
      method: ({ name }) => text(name.replace("Form", "")),
      url: argument(0),
      base: baseWith(field((call) => call.argument(WITH_BODY.test(call.name) ? 2 : 1), "baseURL")),
    },
    {
      call: [...CLIENTS, ...members(CLIENTS, "request")],
      method: option("method"),
      url: urlOrOption,
      base: baseWith(option("baseURL")),
    },
  ],
};
