import { EXAMPLE_OPERATIONS } from "@codereach/api";
import type { Settings } from "@codereach/settings";
import { needsToken } from "./guards.js";
import type { Route } from "./routes.js";

/** The page holds all its scripts, styles and fonts. The policy makes sure that it calls nothing but this gateway. */
const POLICY =
  "default-src 'unsafe-inline' 'unsafe-eval' data: blob:; connect-src 'self' data: blob:; frame-ancestors 'none'";

async function renderPage(settings: Settings): Promise<Buffer> {
  const { renderGraphiQL } = await import("@graphql-yoga/render-graphiql");
  const headers = needsToken(settings) ? JSON.stringify({ authorization: "Bearer TOKEN" }, null, 2) : undefined;
  const defaultTabs = EXAMPLE_OPERATIONS.map(({ query }) => ({
    query: query.trim(),
    headers,
  }));
  return Buffer.from(renderGraphiQL({ title: "codereach", defaultTabs, shouldPersistHeaders: false }));
}

export function graphiqlRoutes(settings: Settings): Route[] {
  let page: Promise<Buffer> | undefined;
  return [
    {
      path: "/graphql",
      accepts: ({ method, headers }) => method === "GET" && headers.accept?.includes("text/html") === true,
      open: true,
      async handle({ response }) {
        page ??= renderPage(settings);
        const html = await page;
        response
          .writeHead(200, { "content-type": "text/html; charset=utf-8", "content-security-policy": POLICY })
          .end(html);
      },
    },
  ];
}
