import { Call, type Reader } from "../../folding/call.js";
import { joined } from "../../folding/strings.js";
import { isNothing, mapOptions, NOTHING, partsOf, text, UNKNOWN, type Value } from "../../folding/values.js";
import { onBase } from "../../http/requests.js";
import { chainOf } from "../../jvm/chains.js";
import { returning } from "../../jvm/names.js";

const STARTS = ["fromUriString", "fromHttpUrl", "fromUri", "fromPath", "uri"];

/** The URL that the steps of a builder make, in the order in which they are called. */
function urlOfSteps(steps: readonly Call[], start: Value): Value {
  let [origin, url] = [NOTHING, start];
  for (const step of steps) {
    const first = step.argument(0);
    if (STARTS.includes(step.name)) url = first;
    else if (step.name === "host") origin = joined([text("http://"), first]);
    else if (step.name === "replacePath") url = joined([UNKNOWN, first]);
    else if (step.name === "pathSegment") url = joined([url, ...step.args.flatMap((it) => [text("/"), it])]);
    else if (step.name === "path") url = partsOf(url).length === 0 ? first : joined([url, first]);
  }
  return isNothing(origin) ? url : onBase(origin, url);
}

function built(builder: Value): Value {
  const steps = chainOf(builder).reverse();
  const isWhole = [...STARTS, "newInstance"].includes(steps[0]?.name ?? "");
  return urlOfSteps(steps, isWhole ? text("") : UNKNOWN);
}

/** A URL that is given as a string, as a `URI`, or as a function of a builder: `uri -> uri.path("/a").build()`. */
export const urlArgument =
  (index: number): Reader =>
  (call) =>
    mapOptions(call.argument(index), (given) => {
      if (given.kind !== "function") return given;
      const { file, index: within } = given.function;
      const sites = file.calls.filter(({ fact }) => fact.within === within);
      return urlOfSteps(
        sites.map((site) => new Call(call.folder, site, given.scope)),
        text(""),
      );
    });

/** The address of an instance is taken to be the name under which its service was looked up. */
const addressOfInstance: Reader = (call) =>
  mapOptions(call.receiver, (it) => joined([text("http://"), chainOf(it).findLast(isLookup)?.argument(0) ?? UNKNOWN]));

const isLookup = ({ name }: Call): boolean => name === "getInstances" || name === "choose";

export const uriResults = {
  ...returning("UriComponentsBuilder", "*", "UriComponentsBuilder"),
  ...returning("UriComponentsBuilder", "toUri toUriString toString", (call) => mapOptions(call.receiver, built)),
  "UriComponentsBuilder.build": (call: Call): Value =>
    // With the values of its variables, it gives a URI at once.
    call.args.some((it) => it.kind !== "literal" || typeof it.value !== "boolean")
      ? mapOptions(call.receiver, built)
      : call.receiver,
  "DiscoveryClient.getInstances": "ServiceInstance",
  "LoadBalancerClient.choose": "ServiceInstance",
  "ServiceInstance.*": "ServiceInstance",
  "ServiceInstance.getUri": addressOfInstance,
};
