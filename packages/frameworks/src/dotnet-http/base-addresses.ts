import { Call } from "../folding/call.js";
import {
  either,
  identityOf,
  isNothing,
  itemsOf,
  makerOf,
  symbolOf,
  text,
  textOf,
  UNKNOWN,
  type Value,
} from "../folding/values.js";

export const TEST_CLIENT = "builtin:System.Net.Http:#TestClient";

export const isTestClient = (client: Value): boolean => client.kind === "outside" && client.name === TEST_CLIENT;

/** The functions that `AddHttpClient` registers for a client: by its name, or by the class that it is given to. */
function configurers(call: Call): Value[] {
  const { folder, scope, site } = call;
  const maker = makerOf(call.receiver);
  const name = maker?.name === "CreateClient" ? textOf(maker.argument(0)) : undefined;
  const user = site.file.around(site.fact.within).find(({ fact }) => fact.class)?.fact.class;
  const isOurs = (added: Call): boolean =>
    name ? textOf(added.argument(0)) === name : !!user && itemsOf(added.keyword("<>")).map(symbolOf).includes(user);
  return folder.code
    .sitesNamed("AddHttpClient")
    .map((it) => new Call(folder, it, scope.root))
    .filter(isOurs)
    .flatMap(({ args }) => args);
}

/** What stands before the relative URL of a request: the `BaseAddress` that its client was made, set or registered with. */
export function baseAddress(call: Call): Value {
  const { folder, receiver, scope } = call;
  if (isTestClient(receiver)) return text("/");
  const initial = makerOf(receiver)?.keyword("BaseAddress");
  if (initial && !isNothing(initial)) return initial;
  const registered = configurers(call).flatMap((it) => (it.kind === "function" ? it.function : []));
  const addresses = folder.code.assignmentsNamed("BaseAddress").flatMap(({ file, fact: { target, value, within } }) => {
    if (target.kind !== "member") return [];
    const isOurs =
      registered.some((it) => it.file === file && it.index === within) ||
      identityOf(folder.fold(target.of, file, scope.root)) === identityOf(receiver);
    return isOurs ? folder.fold(value, file, scope.root) : [];
  });
  return addresses.length > 0 ? either(addresses) : UNKNOWN;
}
