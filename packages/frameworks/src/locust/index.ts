import { pathOfId, unique } from "@codereach/model";
import { Call, type Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { NOTHING } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { deriveRequests } from "../http/requests.js";
import { HTTP_METHODS } from "../http/routing.js";
import { requestsOf } from "../python-requests/rules.js";

const USERS = ["HttpUser", "FastHttpUser", "contrib.fasthttp.FastHttpUser", "TaskSet", "SequentialTaskSet"];

const host: Reader = (call) => {
  const { receiver } = call;
  const given = receiver.kind === "outside" && receiver.of ? call.member(receiver.of, "host") : NOTHING;
  return given.kind === "text" ? given : NOTHING;
};

const requests = requestsOf("HttpSession", { base: host });

/** A task may be a plain function beside its user's class, which receives the user as its only parameter. */
function callsInPlainTasks({ program }: Project): Call[] {
  const files = unique(program.subclasses(USERS).map(pathOfId)).flatMap((path) => program.code.file(path) ?? []);
  return files
    .flatMap((file) => HTTP_METHODS.flatMap((method) => file.sitesByName.get(method) ?? []))
    .filter(({ file, fact: { callee } }) => {
      const user =
        callee.kind === "member" && callee.of.kind === "member" && callee.of.name === "client" && callee.of.of;
      return user && user.kind === "parameter" && file.functions[user.function]?.fact.parameters.length === 1;
    })
    .map((site) => new Call(program.folder, site, program.scope))
    .filter(({ receiver }) => receiver.kind === "unknown");
}

export const locust: Framework = {
  packages: ["pypi:locust"],
  aliases: Object.fromEntries(
    [...members(USERS, ["client", "user.client"]), "clients.HttpSession"].map((name) => [name, "HttpSession"]),
  ),
  requests,
  entryPoints: "task",
  derive(project) {
    const [byMethod] = requests;
    if (byMethod) deriveRequests(project, byMethod, callsInPlainTasks(project));
  },
};
