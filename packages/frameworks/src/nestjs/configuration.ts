import { Call, type Reader } from "../folding/call.js";
import { isNamed } from "../folding/callers.js";
import { either, isNothing, itemsOf, NOTHING, textOf, UNKNOWN, type Value } from "../folding/values.js";
import { returnedBy } from "../javascript/objects.js";

const CONFIG = "npm:@nestjs/config:#";

function callsOf({ folder, scope }: Call, owner: string, name: string): Call[] {
  return folder.code
    .sitesNamed(name)
    .map((site) => new Call(folder, site, scope.root))
    .filter(({ callee }) => isNamed(callee, [CONFIG + owner + name]));
}

/** What the project's configuration factories hold under the first part of a key. */
function sectionsOf(call: Call, section: string): Value[] {
  const registered = callsOf(call, "", "registerAs").filter((it) => textOf(it.argument(0)) === section);
  const loaded = callsOf(call, "ConfigModule.", "forRoot").flatMap((it) => itemsOf(it.member(it.argument(0), "load")));
  return [
    ...registered.map((it) => returnedBy(call, it.argument(1))),
    ...loaded.map((factory) => call.member(returnedBy(call, factory), section)),
  ];
}

/** The default value of `config.get("app.prefix")`. A key that no factory sets is a variable of the environment. */
export const configured: Reader = (call) => {
  const key = textOf(call.argument(0));
  if (key === undefined) return UNKNOWN;
  const [section = "", ...rest] = key.split(".");
  const values = sectionsOf(call, section).map((it) => rest.reduce((of, name) => call.member(of, name), it));
  const value = either([NOTHING, ...values, ...(call.argument(1).kind === "text" ? [call.argument(1)] : [])]);
  return isNothing(value) ? { kind: "unknown", name: key, ...(rest.length === 0 && { isUnset: true }) } : value;
};
