const FLOW_TAGS = "BODY MAIN NAV HEADER FOOTER SECTION ARTICLE DIV FORM LI TD".split(" ");
const OTHER_TAGS = "HEAD TABLE THEAD TBODY TR UL OL P SPAN".split(" ");

/** By package, the functions of common libraries whose lambda has a receiver, each with the simple name of its type. */
const BUILDERS: Record<string, Record<string, string>> = {
  "io.ktor.server.routing": {
    Routing: "routing",
    Route: "route method param optionalParam header accept contentType host port localPort",
    RoutingContext: "get post put patch delete head options handle",
  },
  "io.ktor.routing": { Routing: "routing", Route: "route method param header accept contentType host port" },
  "io.ktor.server.auth": { Route: "authenticate" },
  "io.ktor.server.plugins.ratelimit": { Route: "rateLimit" },
  "io.ktor.server.engine": { Application: "embeddedServer" },
  "io.ktor.server.testing": { ApplicationTestBuilder: "testApplication", Application: "application" },
  "kotlinx.coroutines": { CoroutineScope: "launch async runBlocking coroutineScope supervisorScope withContext" },
  "kotlinx.html": Object.fromEntries([...FLOW_TAGS, ...OTHER_TAGS].map((tag) => [tag, tag.toLowerCase()])),
  "androidx.compose.foundation.layout": { RowScope: "Row", ColumnScope: "Column", BoxScope: "Box" },
  "androidx.compose.foundation.lazy": { LazyListScope: "LazyColumn LazyRow" },
  "androidx.navigation.compose": { NavGraphBuilder: "NavHost navigation" },
};

/** By `package.function`. */
export const LAMBDA_RECEIVERS = new Map(
  Object.entries(BUILDERS).flatMap(([home, types]) =>
    Object.entries(types).flatMap(([type, names]) =>
      names.split(" ").map((name) => [`${home}.${name}`, type] as const),
    ),
  ),
);

/** The supertypes of those receivers that projects extend. */
export const RECEIVER_SUPERTYPES = new Map([
  ["Routing", ["Route"]],
  ["RoutingContext", ["PipelineContext"]],
  ...OTHER_TAGS.map((tag): [string, string[]] => [tag, ["Tag"]]),
  ...FLOW_TAGS.map((tag): [string, string[]] => [tag, ["FlowContent", "Tag"]]),
]);
