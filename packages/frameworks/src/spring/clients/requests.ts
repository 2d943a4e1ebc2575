import type { Call, Reader } from "../../folding/call.js";
import { members } from "../../folding/names.js";
import { mapOptions, partsOf, text, UNKNOWN, type Value } from "../../folding/values.js";
import type { Project } from "../../framework.js";
import { deriveRequests, onBase } from "../../http/requests.js";
import { HTTP_METHODS } from "../../http/routing.js";
import { chainOf, constantName } from "../../jvm/chains.js";
import { returning, words } from "../../jvm/names.js";
import { withVariablesOpen } from "../../jvm/uri-templates.js";
import { calledName, constant, receiver } from "../../readers.js";
import type { Settings } from "../settings/settings.js";
import { baseUrlOf } from "./base-urls.js";
import { urlArgument } from "./uri-builders.js";

const STARTS = `${HTTP_METHODS.join(" ")} method`;
const TEMPLATE_METHODS = words(`getForObject getForEntity postForObject postForEntity postForLocation put
  patchForObject delete headForHeaders optionsForAllow`);

const VERB_CONSTANTS = members(
  "HttpMethod",
  HTTP_METHODS.map((it) => it.toUpperCase()),
);

export const clientResults = {
  ...returning("WebClient", "builder mutate", "WebClient.Builder"),
  ...returning("WebClient", STARTS, "WebClient.UriSpec"),
  "WebClient.create": "WebClient",
  "WebClient.Builder.*": "WebClient.Builder",
  "WebClient.Builder.build": "WebClient",
  "RestTemplateBuilder.*": "RestTemplateBuilder",
  RestTemplateBuilder: "RestTemplateBuilder",
  "RestTemplateBuilder.build": "RestTemplate",
  "TestRestTemplate.withBasicAuth": "TestRestTemplate",
  // Every step that sets up a test client gives one, whichever builder lies between.
  ...returning(["WebTestClient", "WebTestClient.Builder"], "*", "WebTestClient"),
  ...returning(["WebTestClient", "MockMvcTester"], STARTS, "WebTestClient.UriSpec"),
  ...returning("MockMvcTester", "of from create", "MockMvcTester"),
};

const methodAt =
  (index: number): Reader =>
  (call) =>
    constantName(call.argument(index));

const verbOfName: Reader = ({ name }) => text(name.replace(/For.*/, ""));

/** `client.get()` or `client.method(GET)`, before `.uri(...)`. */
const verbOfChain: Reader = (call) =>
  mapOptions(call.receiver, (spec) => {
    const [start] = chainOf(spec);
    return start ? (start.name === "method" ? methodAt(0)(start) : text(start.name)) : UNKNOWN;
  });

export function deriveClients(project: Project, settings: Settings): void {
  const filled = (call: Call, url: Value): Value => withVariablesOpen(settings.resolve(call.site.file.path, url));

  const send = (call: readonly string[], method: Reader, client: Reader = receiver): void => {
    const url: Reader = (it) => onBase(filled(it, baseUrlOf(project, client(it))), filled(it, urlArgument(0)(it)));
    deriveRequests(project, { call, method, url, details: isWholeRequest });
  };
  /** A test client reaches the application's own routes, so the context path is not written in its URLs. */
  const test = (call: readonly string[], method: Reader, written = urlArgument(0)): void => {
    const url: Reader = (it) => {
      const context = settings.contextPath(it.site.file.path);
      return mapOptions(filled(it, written(it)), (path) => {
        const [start] = partsOf(path);
        return typeof start === "string" && !`${start}/`.startsWith(`${context}/`) ? onBase(text(context), path) : path;
      });
    };
    deriveRequests(project, { call, method, url, application: () => UNKNOWN, details: isWholeRequest });
  };

  send(members("RestTemplate", TEMPLATE_METHODS), verbOfName);
  send(members("RestTemplate", ["exchange", "execute"]), methodAt(1));
  send(members("RequestEntity", HTTP_METHODS), calledName, () => UNKNOWN);
  send(["WebClient.UriSpec.uri"], verbOfChain);
  test(members("TestRestTemplate", TEMPLATE_METHODS), verbOfName);
  test(members("TestRestTemplate", ["exchange", "execute"]), methodAt(1));
  test(["WebTestClient.UriSpec.uri"], verbOfChain);
  test(members("MockMvcRequestBuilders", HTTP_METHODS), calledName);
  // Kotlin has these as extensions of MockMvc itself.
  test(members("MockMvc", HTTP_METHODS), calledName);
  test(["MockMvcRequestBuilders.request"], methodAt(0), urlArgument(1));
  // An upload may name its method before its URL.
  const upload = (call: Call): number => Number(project.program.is(call.argument(0), VERB_CONSTANTS));
  const uploadVerb: Reader = (call) => (upload(call) ? methodAt(0) : constant("POST"))(call);
  test(["MockMvcRequestBuilders.multipart"], uploadVerb, (call) => urlArgument(upload(call))(call));
}

/** A request that was built before it is passed to `exchange` is counted where it was built. */
const isWholeRequest = (call: Call): null | Record<string, never> =>
  call.name === "exchange" && call.args.length === 2 ? null : {};
