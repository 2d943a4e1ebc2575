import { expect, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { search } from "../search.js";
import { parseQuery } from "./query.js";
import { readReport } from "./report.js";

const REPORT = `Totals are wrong for empty carts
<!-- Thanks for filing! Please read the docs. -->
## Description
See the example at https://example.com/shop/blob/main/shop/cart.py#L3 and https://example.com/other.
- [x] I searched the tracker
\`\`\`
cart.total()
ERROR>   File "/srv/shop/rounding.py", line 2, in nearest
alpha    1.0
beta: 2.1.3
gamma==0.4
delta: None
\`\`\``;

test.each(["\n", "\r\n"])("a report gives its title, prose, code and frames, with the line end %j", (end) => {
  const { parts, frames } = readReport(REPORT.replaceAll("\n", end));
  expect(parts.map(({ text }) => text.trim())).toEqual([
    "Totals are wrong for empty carts",
    "See the example at shop/cart.py and",
    "nearest()\ncart.total()",
  ]);
  expect(frames).toEqual([
    { path: "shop/cart.py", line: 3 },
    { path: "/srv/shop/rounding.py", line: 2, name: "nearest" },
  ]);
});

test("only a short request asks for examples or docs", () => {
  expect([...parseQuery("an example of a cart").wants]).toEqual(["EXAMPLE"]);
  expect([...parseQuery(REPORT).wants]).toEqual([]);
});

test("search follows a report's frames, joins a verb to its particle, and lists each file before a repeat", async () => {
  const { graph } = await indexProject({
    "shop/rounding.py": "def nearest(x):\n    return x\n",
    "shop/flow.py": "def checkout(): pass\ndef check(): pass\n",
    "shop/coupons.py": "def add_coupon(): pass\ndef drop_coupon(): pass\ndef list_coupons(): pass\n",
    "shop/mail.py": "def send_coupon(): pass\nq = []\n",
  });
  const names = async (query: string) => (await search(graph, { query })).hits.map(({ symbol }) => symbol?.name);
  expect((await names(REPORT))[0]).toBe("nearest");
  expect((await names("check out"))[0]).toBe("checkout");
  expect(await names("q")).toEqual(["q"]);
  expect((await names("coupon"))[1]).toBe("send_coupon");
});

test("a link to a line picks the function there among equals", async () => {
  const { graph } = await indexProject({
    "shop/cart.py": "def net(x):\n    return x\n\ndef gross(x):\n    return x\n",
  });
  const first = async (line: number) => {
    const query = `Off by one\nSee https://example.com/shop/blob/3f2a/shop/cart.py#L${line}-L${line}`;
    return (await search(graph, { query })).hits[0].symbol?.name;
  };
  expect([await first(2), await first(5)]).toEqual(["net", "gross"]);
});

test("a trace loses the source that it echoes from libraries, and a list of versions on one line is dropped", () => {
  const { parts, frames } = readReport(`Crash on save
Successfully installed alpha-1.0 beta-2.1.3 gamma-0.4 delta-7.2
~/shop/cart.py in total(self)
      3     net = 0
----> 4     return nearest(net)

/usr/lib/python3.9/site-packages/money/core.py in convert(amount)
---> 12     raise Overflow(amount)
Overflow: too large`);
  expect(frames.map(({ line, name }) => `${name}:${line}`)).toEqual(["convert:12", "total:4"]);
  expect(parts.map(({ text }) => text).join()).toMatch(/^(?!.*(?:alpha|raise)).*too large/s);
});
