import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { builtFile } from "@codereach/model";
import type { Settings } from "@codereach/settings";
import { needsToken } from "./guards.js";
import type { Route } from "./routes.js";

/** Nothing inline may run, and nothing is loaded from or sent to another host. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS = { "content-security-policy": POLICY, "referrer-policy": "no-referrer", "cache-control": "no-cache" };

// The graph library adds an inline style unless it finds an element with this id.
const pageOf = (settings: Settings): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>codereach</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/assets/style.css" id="__________cytoscape_stylesheet">
<script type="module" src="/assets/explorer.js"></script>
<div id="explorer" data-needs-token="${needsToken(settings)}"></div>
<noscript>The explorer needs scripts. The same answers are at /graphql.</noscript>
</html>
`;

/** The page holds no indexed data. It asks /graphql for that, with its user's token. */
export function explorerRoutes(settings: Settings): Route[] {
  const page: Route["handle"] = ({ response }) =>
    void response.writeHead(200, { ...HEADERS, "content-type": "text/html; charset=utf-8" }).end(pageOf(settings));
  const assets = readdirSync(builtFile("explorer")).map(
    (name): Route => ({
      path: `/assets/${name}`,
      open: true,
      quiet: true,
      async handle({ response }) {
        const type = `text/${name.endsWith(".css") ? "css" : "javascript"}; charset=utf-8`;
        const content = await readFile(builtFile(`explorer/${name}`));
        response.writeHead(200, { ...HEADERS, "content-type": type }).end(content);
      },
    }),
  );
  return [
    ...["/", "/search", "/impact", "/review", "/r/*"].map((path) => ({ path, open: true, handle: page })),
    ...assets,
  ];
}
