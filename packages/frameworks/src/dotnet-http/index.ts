import type { Call, Reader } from "../folding/call.js";
import { lastName, members } from "../folding/names.js";
import { mapOptions, text, UNKNOWN, type Value } from "../folding/values.js";
import type { Framework } from "../framework.js";
import type { RequestRule } from "../http/requests.js";
import { words } from "../jvm/names.js";
import { argument, fromMaker, receiver } from "../readers.js";
import { baseAddress, isTestClient, TEST_CLIENT } from "./base-addresses.js";
import { typesIn } from "./names.js";

const CLIENTS = ["HttpClient", TEST_CLIENT];

const SHORTHANDS = words(`GetAsync GetStringAsync GetStreamAsync GetByteArrayAsync GetFromJsonAsync PostAsync
  PostAsJsonAsync PutAsync PutAsJsonAsync PatchAsync PatchAsJsonAsync DeleteAsync DeleteFromJsonAsync`);

const methodInName: Reader = ({ name }) => text(/^[A-Z][a-z]+/.exec(name)?.[0] ?? "");

/** `HttpMethod.Post`, or `new HttpMethod("PURGE")`. */
const methodOf = (value: Value): Value =>
  mapOptions(value, (it) => {
    if (it.kind !== "outside") return it;
    return (
      it.made?.argument(0) ??
      (it.name.includes("#HttpMethod.") ? text(lastName(it.name)) : { ...UNKNOWN, open: it.open })
    );
  });

/** A part of a request message, which its constructor takes or its initialiser sets. */
const ofMessage = (index: number, property: string): Reader =>
  fromMaker(argument(0), (made: Call) => made.argument(index, property));

const shared: Pick<RequestRule, "base" | "details"> = {
  base: baseAddress,
  details: (call) => (isTestClient(call.receiver) ? { isTestClient: true } : {}),
};

/** `HttpClient`, with the clients that ASP.NET Core makes for tests. */
export const dotnetHttp: Framework = {
  packages: ["builtin:System.Net.Http"],
  aliases: typesIn({
    "Microsoft.AspNetCore.Mvc.Testing": "WebApplicationFactory",
    "Microsoft.AspNetCore.TestHost": "TestServer=WebApplicationFactory",
    "Microsoft.Extensions.Hosting": "IHost HostBuilder IHostBuilder=HostBuilder",
  }),
  returns: {
    "IHttpClientFactory.CreateClient": "HttpClient",
    "WebApplicationFactory.CreateClient": TEST_CLIENT,
    "WebApplicationFactory.CreateDefaultClient": TEST_CLIENT,
    "WebApplicationFactory.WithWebHostBuilder": receiver,
    "HostBuilder.*": "HostBuilder",
    "HostBuilder.Build": "IHost",
    "HostBuilder.StartAsync": "IHost",
    "IHost.GetTestClient": TEST_CLIENT,
    "IHost.GetTestServer": "WebApplicationFactory",
  },
  requests: [
    { call: members(CLIENTS, SHORTHANDS), method: methodInName, url: argument(0, "requestUri"), ...shared },
    {
      call: members(CLIENTS, ["Send", "SendAsync"]),
      method: (call) => methodOf(ofMessage(0, "Method")(call)),
      url: ofMessage(1, "RequestUri"),
      ...shared,
    },
  ],
};
