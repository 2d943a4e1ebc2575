import { schema } from "@codereach/api";
import { beforeAll, expect, test } from "vitest";
import { Gateway, Product, until } from "../support/product.js";
import { commit, git, newRepo } from "../support/projects.js";
import { wholeOperation } from "../support/whole-selection.js";

/** Every name, path and text of the hidden repository holds this, except what the visible one writes itself. */
const SECRET = /zzsecret/i;
const HIDDEN = "zzsecret-vault";

const manifest = (name, needs) => `[project]\nname = "${name}"\nversion = "1.0"\ndependencies = ["${needs}"]\n`;

const app = newRepo({
  "pyproject.toml": manifest("shop", "ledger"),
  "shop/__init__.py": "",
  "shop/web.py": `import requests
from flask import Flask
app = Flask(__name__)
@app.get("/carts/total")
def show():
    requests.get("/books/entries")
`,
  "shop/cart.py": `from ledger import Book, post


class Cart(Book):
    def close(self):
        return post(total([1]))


def total(prices):
    return sum(prices)


def only_used_elsewhere():
    return 1
`,
});
commit(app, { "shop/tax.py": "from shop.cart import total\n\n\ndef tax():\n    return total([2])\n" });

const vault = newRepo(
  {
    "pyproject.toml": manifest("ledger", "shop"),
    CODEOWNERS: "* @zzsecret-team\n",
    "zzsecret.bin": new Uint8Array([0, 1, 2]),
    "ledger/__init__.py": "from .zzsecret_core import ZzsecretBook as Book, zzsecret_post as post\n",
    "ledger/zzsecret_core.py": `class ZzsecretBook:
    def zzsecret_audit(self):
        pass


def zzsecret_post(amount):
    """Posts the zzsecret total."""
`,
    "ledger/zzsecret_use.py": `from shop.cart import Cart, only_used_elsewhere, total


class ZzsecretCart(Cart):
    def close(self):
        return total([only_used_elsewhere()])


def zzsecret_guess(anything):
    return anything.close()


def totals():
    pass
`,
    "ledger/zzsecret_web.py": `import requests
from flask import Flask
app = Flask(__name__)
@app.get("/books/entries")
def zzsecret_view():
    requests.get("http://app/carts/total")
`,
    "tests/test_zzsecret.py": "from shop.cart import total\n\n\ndef test_zzsecret():\n    assert total([]) == 0\n",
  },
  HIDDEN,
);

const BREAKING = `--- a/shop/cart.py
+++ b/shop/cart.py
@@ -9,3 +9,3 @@
-def total(prices):
+def total(prices, currency):
     return sum(prices)
 
`;

const hiddenId = `${HIDDEN}:ledger/zzsecret_core.py#zzsecret_post`;
const targets = (...own) => [...own, "totalz", "zzsecret_pos", hiddenId].map((target) => ({ target }));
const each = (name, ...values) => values.map((value) => ({ [name]: value }));
const paths = [{}, ...each("path", "ledger", "ledger/zzsecret_core.py")];
const TRACEBACK = `Traceback (most recent call last):\n${'  File "ledger/zzsecret_core.py", line 6, in f\n'.repeat(200)}KeyError: 1\n`;

/** Things that an administrator made, which a reader then tries to name. */
const made = { job: "", original: "", cursor: "" };

/** What to try for each root field. A field that is missing here fails the test. */
const ARGUMENTS = () => ({
  ask: each(
    "request",
    "who calls total",
    "what breaks if I change Cart.close",
    "where is zzsecret_post defined",
    "rename total to subtotal",
    "what does Cart.close call",
    "what have we looked at",
  ).map((it) => ({ ...it, session: "shared" })),
  callPath: [
    { from: "Cart.close", to: "zzsecret_post" },
    { from: "tax", to: "total" },
  ],
  callees: targets("Cart.close").map((it) => ({ ...it, outside: true })),
  callers: targets("total", "Cart.close"),
  condense: [{ output: TRACEBACK.replace("KeyError", "ValueError") }],
  context: each("task", "post the total to the book"),
  cycles: paths,
  dependencies: paths.map((it) => ({ ...it, outside: true })),
  endpoints: [{}, { service: HIDDEN }],
  export: [...each("kind", "CALLS", "GRAPH"), { kind: "GRAPH", after: made.cursor }],
  file: each("path", "shop/cart.py", "ledger/zzsecret_core.py").map((it) => ({ ...it, repo: "app" })),
  glob: each("pattern", "**", "ledger/**"),
  grep: [...each("pattern", "total", "zzsecret"), { pattern: "total", after: made.cursor }],
  hotspots: paths,
  impact: targets("total", "Cart.close"),
  implementations: targets("Cart.close"),
  importers: targets("shop/cart.py"),
  imports: targets("shop/cart.py"),
  job: each("id", made.job),
  jobs: [{}],
  original: each("id", made.original),
  outline: targets("shop/cart.py"),
  overview: [{}],
  owners: targets("total", "ledger"),
  pack: paths,
  packageUses: each("name", "ledger", "shop"),
  plan: [
    { action: "RENAME", target: "total", to: "post" },
    { action: "RENAME", target: "Cart.close", to: "zzsecret_audit" },
    { action: "DELETE", target: "only_used_elsewhere" },
  ],
  read: each("path", "shop/cart.py", "ledger/zzsecret_core.py", "zzsecret_cor.py"),
  references: targets("Cart"),
  repositories: [{}],
  repositoryDependencies: [{}],
  review: [
    { repo: "app", diff: BREAKING },
    { repo: "app", base: "HEAD~1", head: "HEAD" },
  ],
  search: each("query", "total", "zzsecret"),
  services: [{}],
  session: each("id", "administrator's"),
  subtypes: targets("Cart"),
  supertypes: targets("Cart"),
  symbol: targets("close", "Book"),
  tokens: [{}],
  tree: paths,
  unused: [{ exported: true }],
  verifyCitations: each("text", "`total` in shop/cart.py:9, and ledger/zzsecret_core.py:6"),
  indexRepository: [...each("name", "app", HIDDEN), { source: vault }],
  removeRepository: each("name", "app", HIDDEN),
  createToken: [{ name: "more", admin: true }],
  revokeToken: each("name", "reader"),
  jobProgress: each("id", made.job),
});

const TOOL_ARGUMENTS = () => ({
  ask: each("request", "who calls total", "where is zzsecret_post defined"),
  read: each("path", "shop/cart.py", "ledger/zzsecret_core.py"),
  grep: each("pattern", "total"),
  glob: each("pattern", "**"),
  impact: targets("total"),
  review: [{ repo: "app", diff: BREAKING }],
  verify_citations: each("text", "ledger/zzsecret_core.py:6"),
  graphql: each("query", "{ repositories { totalCount nodes { name } } }", `{ job(id: "${made.job}") { repo } }`),
});

const product = new Product({ CODEREACH_ADMIN_TOKEN: "administrator" });
let admin: Gateway;
let reader: Gateway;

async function send(caller: Gateway, path: string, accept: string, body: object): Promise<string> {
  const headers = { "content-type": "application/json", accept, ...caller.headers };
  return (await fetch(caller.url + path, { method: "POST", headers, body: JSON.stringify(body) })).text();
}

const mcp = (caller, method, params = {}) =>
  send(caller, "/mcp", "application/json, text/event-stream", { jsonrpc: "2.0", id: 1, method, params });

/** Each way to point a question at the hidden repository. */
function variantsOf(tried: object[], takes: (name: string) => boolean): object[] {
  const [first] = tried;
  return [
    ...tried,
    ...(takes("within") ? [["*"], [HIDDEN]].map((within) => ({ ...first, repo: "app", within })) : []),
    ...(takes("repo") ? [{ ...first, repo: HIDDEN }] : []),
    ...(takes("rev") ? [{ ...first, repo: HIDDEN, rev: "main" }] : []),
  ];
}

interface Probe {
  name: string;
  given: object;
  reads: boolean;
  run(caller: Gateway): Promise<string>;
}

async function probes(): Promise<Probe[]> {
  const roots = {
    query: schema.getQueryType(),
    mutation: schema.getMutationType(),
    subscription: schema.getSubscriptionType(),
  };
  const fields = Object.entries(roots).flatMap(([kind, type]) =>
    Object.values(type!.getFields()).map((field) => ({ kind, field })),
  );
  const { tools } = JSON.parse(await mcp(admin, "tools/list")).result;
  expect(Object.keys(ARGUMENTS()).sort()).toEqual(fields.map(({ field }) => field.name).sort());
  expect(Object.keys(TOOL_ARGUMENTS()).sort()).toEqual(tools.map(({ name }) => name).sort());

  const checkout = { repo: HIDDEN, commit: git(vault, "rev-parse", "HEAD") };
  const query = "{ tree { repo } }";
  return [
    ...fields.flatMap(({ kind, field }) =>
      variantsOf(ARGUMENTS()[field.name], (name) => field.args.some((arg) => arg.name === name)).map((given) => ({
        name: field.name,
        given,
        reads: kind !== "mutation",
        run: (caller) =>
          send(caller, "/graphql", kind === "subscription" ? "text/event-stream" : "application/json", {
            query: wholeOperation(kind, field),
            variables: { ...Object.fromEntries(field.args.map((it) => [it.name, it.defaultValue])), ...given },
          }),
      })),
    ),
    ...tools.flatMap(({ name, inputSchema }) =>
      variantsOf(TOOL_ARGUMENTS()[name], (key) => key in inputSchema.properties).map((given) => ({
        name: `tool ${name}`,
        given,
        reads: true,
        run: (caller) => mcp(caller, "tools/call", { name, arguments: given }),
      })),
    ),
    {
      name: "checkout",
      given: checkout,
      reads: true,
      run: (caller) => send(caller, "/graphql", "application/json", { query, extensions: { checkout } }),
    },
  ];
}

async function newReader(name: string): Promise<Gateway> {
  const { createToken } = await admin.query(`mutation { createToken(name: "${name}", repos: ["ap*"]) { secret } }`);
  return new Gateway(admin.process, admin.url, { authorization: `Bearer ${createToken.secret}` });
}

async function indexed(source: string): Promise<string> {
  const { indexRepository } = await admin.query(
    "mutation ($source: String) { indexRepository(source: $source) { id } }",
    {
      source,
    },
  );
  await until(async () => (await admin.query(`{ job(id: "${indexRepository.id}") { state } }`)).job.state === "DONE");
  return indexRepository.id;
}

beforeAll(async () => {
  admin = await product.serve();
  await indexed(app);
  made.job = await indexed(vault);
  reader = await newReader("reader");
  const { condense, grep } = await admin.query(
    `query ($output: String!) {
      condense(output: $output) { id }
      grep(pattern: "total", first: 1) { hits { pageInfo { endCursor } } }
      shared: ask(request: "where is zzsecret_post defined", session: "shared") { tokens }
      own: ask(request: "where is zzsecret_post defined", session: "administrator's") { tokens }
    }`,
    { output: TRACEBACK },
  );
  Object.assign(made, { original: condense.id, cursor: grep.hits.pageInfo.endCursor });
});

test("a cursor cannot lay a hidden repository's overlay over a visible one", async () => {
  const patch = "--- /dev/null\n+++ b/zzsecret.txt\n@@ -0,0 +1 @@\n+total\n";
  const checkout = { repo: HIDDEN, commit: git(vault, "rev-parse", "HEAD"), patch };
  const query = `query ($after: String) { grep(pattern: "total", first: 1, within: ["*"], after: $after) {
    text hits { pageInfo { endCursor } } } }`;
  const cursor = (await admin.post(query, {}, { checkout })).data.grep.hits.pageInfo.endCursor;
  const [[[, generation], [, , overlay]]] = JSON.parse(Buffer.from(cursor.slice(3), "base64url").toString());
  expect(overlay).toEqual(expect.any(String));
  const after = `0.v${Buffer.from(JSON.stringify([[["app", generation, overlay]]])).toString("base64url")}`;
  await expect(reader.query(query, { after })).rejects.toMatchObject({ code: "CURSOR_EXPIRED" });
});

test("metrics are for administrators", async () => {
  const statusFor = async ({ url, headers }) => (await fetch(`${url}/metrics`, { headers })).status;
  expect([await statusFor(admin), await statusFor(reader)]).toEqual([200, 403]);
});

test("to a scoped token, every field and tool answers as if the hidden repository were not indexed", async () => {
  const all = await probes();
  const labelOf = ({ name, given }) => `${name} ${JSON.stringify(given).slice(0, 200)}`;
  /** Removal relinks the visible repository, which gives it a new generation. */
  const timeless = (text) => text.replace(/"(indexedAt|endCursor)":"[^"]*"/g, '"$1":""');
  async function answersTo(caller: Gateway, asked = all): Promise<Map<Probe, string>> {
    const answers = new Map();
    for (const probe of asked) answers.set(probe, timeless(await probe.run(caller)));
    return answers;
  }
  const unprompted = all.filter(({ given }) => !SECRET.test(JSON.stringify(given)));
  const names = (some: Probe[]) => [...new Set(some.map(({ name }) => name))];

  // The same questions do reach the hidden repository for somebody who may see it.
  const reaching = new Set();
  for (const probe of unprompted.filter(({ reads }) => reads)) {
    if (!reaching.has(probe.name) && SECRET.test(await probe.run(admin))) reaching.add(probe.name);
  }
  const blind = names(unprompted.filter(({ name, reads }) => reads && !reaching.has(name)));
  expect(blind).toEqual(["jobs", "session", "tokens"]);

  const hidden = await answersTo(reader);
  expect(unprompted.filter((probe) => SECRET.test(hidden.get(probe)!)).map(labelOf)).toEqual([]);
  const served = names(all.filter((probe) => !/"errors"|"isError":true/.test(hidden.get(probe)!)));
  expect(
    names(all)
      .filter((name) => !served.includes(name))
      .sort(),
  ).toEqual([
    "checkout",
    "createToken",
    "indexRepository",
    "job",
    "jobProgress",
    "original",
    "removeRepository",
    "revokeToken",
    "tokens",
  ]);
  for (const probe of all.filter(({ reads }) => !reads)) expect(hidden.get(probe)).toContain("FORBIDDEN");
  for (const probe of all.filter(({ name }) => /^job(?!s)/.test(name)))
    expect(hidden.get(probe)).toContain("There is no job");

  await admin.query(`mutation { removeRepository(name: "${HIDDEN}") }`);
  const absent = await answersTo(await newReader("later"));
  for (const probe of all) expect.soft(hidden.get(probe), labelOf(probe)).toBe(absent.get(probe));
}, 240_000);
