import { Graph } from "@codereach/model";
import { expect, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { search } from "../search.js";
import { parseQuery } from "./query.js";
import { rank } from "./rank.js";

async function signalsByName(graph: Graph, task: string) {
  const { ranked } = await rank(graph, parseQuery(task), {});
  return Object.fromEntries(ranked.map(({ passage, signals }) => [passage.symbol?.name, signals]));
}

test("a report leads from the API that it calls to the code behind it, and to the message that it quotes", async () => {
  const { graph } = await indexProject({
    "lib/api.py": "from lib.steps import prepare\n\ndef draw_chart(rows):\n    return prepare(rows)\n",
    "lib/steps.py":
      "from lib.deep import scale\n\ndef prepare(xs):\n    return scale(xs)\n\ndef idle(xs):\n    return xs\n",
    "lib/deep.py": "def scale(xs):\n    return xs\n",
    "lib/errors.py": [
      'def refuse():\n    raise ValueError("axis limits must differ here")',
      'def remark():\n    raise ValueError("here differ must limits axis")\n',
    ].join("\n"),
  });
  const report = "Empty picture\n```\ndraw_chart([])\nValueError: axis limits must differ here\n```";
  const signals = await signalsByName(graph, report);
  expect(signals.prepare.behindApi).toBeGreaterThan(signals.scale.behindApi);
  expect(signals.scale.behindApi).toBeGreaterThan(0);
  expect(signals.idle).toBeUndefined();
  expect(signals.refuse.quoted).toBeGreaterThan(2 * signals.remark.quoted);
});

test("a class that a report names leads through its methods to what they call", async () => {
  const { graph } = await indexProject({
    "lib.py":
      "class Printer:\n    def run(self):\n        return feed()\n\ndef feed():\n    pass\n\ndef idle():\n    pass\n",
  });
  const signals = await signalsByName(graph, "Blank pages\n```\nPrinter()\n```");
  expect(signals.feed.behindApi).toBeGreaterThan(0);
  expect(signals.idle).toBeUndefined();
});

test("a trace points at its innermost frame most, and at the file and the callees of that frame", async () => {
  const { graph } = await indexProject({
    "shop/api.py": "from shop.tax import levy\n\ndef order():\n    return levy()\n",
    "shop/tax.py": "def levy():\n    return 1 / rate()\n\ndef rate():\n    return 0\n",
  });
  const { order, levy, rate } = await signalsByName(
    graph,
    'Crash\n  File "/srv/shop/api.py", line 4, in order\n  File "/srv/shop/tax.py", line 2, in levy',
  );
  expect([levy.framed, order.framed, rate.framed]).toEqual([1, 0.5, 0]);
  expect([rate.fileOfFrame, order.fileOfFrame]).toEqual([1, 0.5]);
  expect([rate.behindFrame, levy.behindFrame]).toEqual([1, 0]);
});

test("words count more where they stand together, and a docstring adds no lines or branches", async () => {
  const filler = "    aa = bb\n".repeat(8);
  const doc = `    """Notes.\n${"    if in doubt, read on\n".repeat(80)}    """\n`;
  const { graph } = await indexProject({
    "a.py": [
      `def close():\n    voucher = expiry\n${filler}    voucher = 1\n`,
      `def apart():\n    voucher = voucher\n${filler}    expiry = 1\n`,
      'def plain():\n    """Notes."""\n    return voucher\n',
      `def described():\n${doc}    return voucher\n`,
    ].join("\n"),
  });
  const { close, apart, plain, described } = await signalsByName(graph, "Voucher expiry\nIt is wrong.");
  expect(close.phrases).toBeGreaterThan(0);
  expect(apart.phrases).toBe(0);
  expect(apart.densest).toBeLessThan(close.densest);
  expect(described.branches).toBe(0);
  expect(described.lines).toBe(plain.lines);
});

test("words lead through a template to its view, and through a test's request to its handler", async () => {
  const { graph } = await indexProject({
    "requirements.txt": "flask\n",
    "app.py": `from flask import Flask, render_template
app = Flask(__name__)

@app.get("/a")
def first():
    return render_template("one.html")

@app.get("/b")
def second():
    return "b"
`,
    "templates/one.html": "<p>Your basket is empty</p>\n",
    "tests/test_app.py": 'from app import app\n\ndef test_voucher_expiry():\n    app.test_client().get("/b")\n',
  });
  const handlers = async (query: string) =>
    (await search(graph, { query, kinds: ["FUNCTION"] })).hits.map(({ symbol }) => symbol?.name);
  expect(await handlers("basket empty")).toEqual(["first"]);
  expect(await handlers("voucher expiry")).toEqual(["second"]);
});

test("search finds a file by a related word, by initials and by what it re-exports, before an inline test", async () => {
  const { graph } = await indexProject({
    "Cargo.toml": '[package]\nname = "web"\n[dependencies]\nweb_core = "1"\n',
    "src/lib.rs": "pub mod extract;\npub mod router;\npub mod sse;\npub mod feed;\n",
    "src/extract.rs": "pub use web_core::FromRequest;\n",
    "src/router.rs": "pub struct Router;\npub fn from_request() {}\n",
    "src/sse.rs": "pub fn push(event: u8) {}\n",
    "src/feed.rs": "pub fn poll(event: u8) {}\npub fn trim() {}\n#[test]\nfn trim_trims() { trim(); }\n",
  });
  const first = async (query: string) => (await search(graph, { query })).hits[0];
  expect((await first("routing")).path).toBe("src/router.rs");
  expect((await first("server-sent events")).path).toBe("src/sse.rs");
  expect((await first("FromRequest")).path).toBe("src/extract.rs");
  expect((await first("how it trims")).symbol?.name).toBe("trim");
});

test("source ranks before its build output, and before the stubs that have its docs", async () => {
  const code = "export function settle(a) {\n  return a;\n}\n";
  const { graph } = await indexProject({
    "dist/bundle.js": `/** Pays an overdue invoice. */\n${code}`,
    "lib/pay.js": code,
    "types/index.d.ts": "/** Pays an overdue invoice. */\nexport declare function settle(a: number): number;\n",
    "types/plan.d.ts": "/** A yearly subscription. */\nexport interface Plan {\n  months: number;\n}\n",
    "shop/tax.py": "def levy(a):\n    return a\n",
    "shop/tax.pyi": 'def levy(a: int) -> int:\n    """Charges the customs duty."""\n',
  });
  const first = async (query: string) => (await search(graph, { query })).hits[0].path;
  for (const query of ["settle", "pay an overdue invoice", "overdue invoice"])
    expect(await first(query)).toBe("lib/pay.js");
  for (const query of ["levy", "customs duty"]) expect(await first(query)).toBe("shop/tax.py");
  expect(await first("yearly subscription")).toBe("types/plan.d.ts");
});

test("path globs stop when the request has run out of time", async () => {
  const { graph, store } = await indexProject({ "a.py": "def total(): pass\n" });
  const late = new Error("Out of time");
  const pace = { signal: AbortSignal.abort(late), turn: () => Promise.reject(late) };
  const paced = Object.defineProperty(new Graph(store, graph.view), "pace", { value: pace });
  await expect(search(paced, { query: "total", paths: ["*.py"] })).rejects.toBe(late);
});
