import { detailOf } from "@codereach/model";
import { expect, test } from "vitest";
import { keysOf, shortName } from "../../../test/support/frameworks.js";
import { indexProject } from "../../../test/support/indexed.js";

const server = (path: string) =>
  `from flask import Flask\napp = Flask(__name__)\n@app.get("${path}")\ndef answer(): pass\n`;

async function linksOf(files: Record<string, string>): Promise<string[]> {
  const { graph } = await indexProject(files);
  const links = await graph.keys.providersOf((await keysOf(graph)).filter(({ kind }) => kind === "http"));
  const incoming = await graph.keys.incoming(links.map(({ provider }) => provider.from));
  expect(new Set(incoming.map(({ use }) => use.from))).toEqual(new Set(links.map(({ use }) => use.from)));
  return links.map(
    ({ use, provider, certainty }) =>
      `${shortName(use.from)} -> ${detailOf(provider).service} ${provider.name} ${certainty}`,
  );
}

const compose = `
x-shared: &shared
  STOCK_URL: \${STOCK_URL:-http://stock:8000}
services:
  web:
    build: ./front
    environment:
      <<: *shared
  stock:
    build: { context: ., dockerfile: a/Dockerfile }
  billing:
    image: registry.example/shop/b:1
    networks: { inner: { aliases: [pay] } }
`;
const shop = {
  "a/Dockerfile": "FROM python",
  "a/app.py": server("/health"),
  "b/Dockerfile": "FROM python",
  "b/app.py": server("/health"),
  "front/main.ts": `
    export const byVariable = () => fetch((process.env.STOCK_URL || "http://localhost:1") + "/health");
    export const byAlias = () => fetch("http://pay/health");
    export const byFolder = () => fetch("http://a/health");`,
};

test.each([
  ["as written", compose],
  ["with a byte order mark and CRLF", `\ufeff${compose.replaceAll("\n", "\r\n")}`],
])("a Compose file %s names services and says where a variable leads", async (_, text) => {
  expect(await linksOf({ ...shop, "compose.yaml": text })).toEqual([
    "byVariable -> stock GET /health CONVENTION",
    "byAlias -> billing GET /health CONVENTION",
    "byFolder -> stock GET /health CONVENTION",
  ]);
});

const deployment = (name: string, address: string) => `
kind: Deployment
metadata: { name: ${name} }
spec:
  template:
    spec:
      containers:
        - image: registry.example/shop/server:1
          env:
            - { name: STOCK, value: "${address}" } # where the stock is
`;

test("a Kubernetes manifest says where a variable leads, also when it is read through a pointer", async () => {
  const links = await linksOf({
    ...shop,
    "front/main.ts": "",
    "k8s/chart.yaml": "containers: {{ STOCK }}: [",
    "k8s/shop.yaml": `\ufeff${deployment("other", "a:80")}---${deployment("front", "b.shop.svc:80")}`.replaceAll(
      "\n",
      "\r\n",
    ),
    "front/go.mod": "module example.com/front",
    "front/main.go": `package main
      import ("net/http"; "os")
      type server struct { stock string; other string }
      func mustEnv(target *string, key string) { v := os.Getenv(key); *target = v }
      func main() { s := new(server); mustEnv(&s.stock, "STOCK"); mustEnv(&s.other, "OTHER") }
      func (s *server) set() { http.Get("http://" + s.stock + "/health") }
      func (s *server) unset() { http.Get("http://" + s.other + "/health") }`,
  });
  expect(links).toEqual([
    "server.set -> b GET /health CONVENTION",
    "server.unset -> a GET /health POSSIBLE",
    "server.unset -> b GET /health POSSIBLE",
  ]);
});

test("a Compose file with an error leaves the services named after their folders", async () => {
  expect(await linksOf({ ...shop, "compose.yaml": "services: [" })).toContain("byFolder -> a GET /health CONVENTION");
});

test("an unknown base URL may hold a route's prefix, and a catch-all route takes what is addressed to it", async () => {
  const links = await linksOf({
    "a/Dockerfile": "FROM python",
    "a/app.py": server("/api/v1/invoices/<id>"),
    "b/Dockerfile": "FROM python",
    "b/app.py": server("/admin/reports"),
    "c/Dockerfile": "FROM python",
    "c/app.py": server("/<path:rest>"),
    "main.ts": `
      export const invoice = (id: string) => fetch(\`\${process.env.API}/invoices/\${id}\`);
      export const reports = () => fetch(\`\${process.env.API}/reports\`);
      export const page = () => fetch("http://c/any/page");
      export const withoutBase = () => fetch("/invoices/1");`,
  });
  expect(links).toEqual([
    "invoice -> a GET /api/v1/invoices/{} CONVENTION",
    "reports -> b GET /admin/reports POSSIBLE",
    "page -> c GET /{} CONVENTION",
  ]);
});
