import { EXAMPLE_OPERATIONS } from "@codereach/api/examples";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { boxesOf, clickInGraph, explorerPage, launchBrowser, SYSTEM } from "../support/explorer.js";
import { type Gateway, Product } from "../support/product.js";
import { commit, git, newRepo } from "../support/projects.js";

let browser: Browser;
let gateway: Gateway;
let first: string;

beforeAll(async () => {
  const product = new Product();
  const long = Array.from({ length: 20_000 }, (_, index) => `line ${index + 1}`).join("\n");
  const folders = Object.entries(SYSTEM).map(([name, files]) => newRepo({ ...files, "long.txt": long }, name));
  const shop = folders[1];
  first = git(shop, "rev-parse", "HEAD");
  git(shop, "checkout", "-qb", "rename");
  commit(shop, { "billing/prices.py": SYSTEM.shop["billing/prices.py"].replace("price(", "cost(") });
  git(shop, "checkout", "-q", "-");
  for (const folder of folders) await product.cli(["index", folder]);
  [gateway, browser] = await Promise.all([product.serve(), launchBrowser()]);
});
afterAll(() => browser?.close());

async function open(address: string) {
  const page = await explorerPage(browser, gateway.url);
  await page.goto(address);
  return { page, sees: (text: string | RegExp) => page.getByText(text).first().waitFor() };
}

test("home lists the repositories, and an arrow of the map lists the calls behind it", async () => {
  const { page, sees } = await open("/");
  expect((await boxesOf(page)).sort()).toEqual(["kiosk", "money", "shop"]);
  expect(await page.locator(".repository").allInnerTexts()).toEqual(
    ["kiosk", "money", "shop"].map((name) => expect.stringMatching(new RegExp(`^${name}\\s+Python.*fresh`, "s"))),
  );
  await clickInGraph(page, 'edge[arrow *= "HTTP"]');
  await sees('requests.get("http://shop/invoices/7")');
  await page.reload();
  await sees("kiosk.py:4");
  await page.goBack();
  await page.getByRole("link", { name: "shop → money" }).click();
  await sees("return to_cents(item)");
  await page.goto("/?filter=mon");
  await sees("around money");
  expect((await boxesOf(page)).sort()).toEqual(["money", "shop"]);
});

test("search is worked by keyboard alone, across repositories", async () => {
  const { page, sees } = await open("/r/money");
  await sees("What it is");
  await page.keyboard.press("/");
  await page.keyboard.type("who calls to_cents");
  for (const key of ["Tab", "ArrowDown", "Tab", "Enter"]) await page.keyboard.press(key);
  await sees("billing/prices.py:4");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL("**/r/shop/-/billing/prices.py#L4");
});

test("a repository shows its overview, files, endpoints, hotspots and dependencies", async () => {
  const { page, sees } = await open("/r/shop");
  const tab = (name: string) => page.getByRole("link", { name, exact: true }).click();
  await sees("The shop sells socks to people on the web.");
  await tab("Pin to this commit");
  await tab("endpoints");
  await sees("/invoices/{id}");
  await tab("hotspots");
  await sees("1 of 1");
  await tab("dependencies");
  expect((await boxesOf(page)).sort()).toEqual(["billing/", "money", "web/"]);
  await tab("files");
  await tab("odd/");
  await tab("<b>#1 100%.txt");
  await page.reload();
  await page.locator("[data-line='1']").waitFor();
  expect(await page.locator(".source").innerText()).toBe("<script>alert(1)</script>");
  expect(new URL(page.url()).searchParams.get("rev")).toBe(first);
});

test("a click on a name goes to its declaration in another repository, and the panel tells of it", async () => {
  const { page, sees } = await open("/r/shop/-/billing/prices.py#L3");
  await page.locator(".hljs-keyword").first().waitFor();
  await page.locator("[data-line='4']").getByText("to_cents").click();
  await page.waitForURL(/\/r\/money\/-\/money\/__init__.py\?symbol=.*#L1$/);
  await sees("billing/prices.py:4");
  expect(await page.locator(".doc").innerText()).toBe("Gives <img src=x onerror=alert(1)> cents.");
  for (const [tab, text] of [
    ["implementations", "Nothing indexed implements"],
    ["tests", "test_price"],
    ["owners", "@shop/payments"],
  ]) {
    await page.getByRole("link", { name: tab, exact: true }).click();
    await sees(text);
  }
  await page.evaluate("history.go(-4)");
  await page.waitForURL("**/r/shop/-/billing/prices.py#L4");
  await page.locator("[data-line='4']").getByText("item").click();
  await sees("Locals and parameters are not in it.");

  await page.goto("/r/kiosk/-/kiosk.py");
  await page.locator("[data-line='4']").getByText("invoices").click();
  await page.waitForURL(/\/r\/shop\/-\/web\/app.py/);
});

test("a long file opens at its line, and only the lines near the screen are elements", async () => {
  const { page } = await open("/r/shop/-/long.txt#L15000");
  await page.locator("[data-line='15000']").waitFor();
  expect(await page.locator("[data-line]").count()).toBeLessThan(600);
});

test("impact is a graph and a list, with each edge's certainty and line", async () => {
  const { page, sees } = await open("/impact?repo=money");
  await page.getByLabel("Target").fill("to_cents");
  await page.getByLabel("Depth").fill("5");
  await page.keyboard.press("Enter");
  expect(await boxesOf(page)).toEqual(expect.arrayContaining(["to_cents", "price", "invoice", "test_price", "show"]));
  await clickInGraph(page, 'node[label = "show"]');
  expect(await page.locator("aside").innerText()).toMatch(/convention.*kiosk.py:4.*requests.get/s);
  await page.getByRole("link", { name: "list", exact: true }).click();
  await sees("return price(id)");
  expect((await page.locator("main h3").allInnerTexts()).sort()).toEqual(["kiosk", "shop"]);
});

test("a review shows its verdict, broken lines, reach and test commands", async () => {
  const { page, sees } = await open("/review?repo=shop&head=rename");
  await sees("High risk");
  expect(await page.locator(".site").allInnerTexts()).toContainEqual(
    expect.stringMatching(/web\/app.py:7.*return price\(id\)/s),
  );
  expect(await page.locator(".command").innerText()).toContain("pytest");
  expect(await boxesOf(page)).toContain("invoice");
});

test("a refused token is forgotten, and the page asks again", async () => {
  const guarded = await new Product({ CODEREACH_ADMIN_TOKEN: "an-administrator-token-for-this-test" }).serve();
  // The browser logs the status 401 as an error, which `explorerPage` would not let pass.
  const page = await browser.newPage();
  page.setDefaultTimeout(100_000);
  await page.goto(guarded.url);
  await page.getByLabel("Token").fill("wrong");
  await page.keyboard.press("Enter");
  await page.getByText("does not accept that token").waitFor();
  await page.waitForFunction("sessionStorage.length === 0");
  await page.keyboard.type("an-administrator-token-for-this-test\n");
  await page.getByText("Nothing is indexed").waitFor();
  await page.close();
});

test("a failure says what to do next", async () => {
  const { page, sees } = await open("/r/shop/-/missing.py");
  await sees("Check the path and the revision.");
  await page.goto("/r/shop?rev=nowhere");
  expect(await page.getByRole("alert").innerText()).toContain("UNKNOWN_REVISION");
});

test.each(EXAMPLE_OPERATIONS)("GraphiQL's example $title runs with several repositories", async ({ query }) => {
  expect(JSON.stringify(await gateway.query(query))).toMatch(/shop|money|UNKNOWN_SYMBOL|"route"/);
});
