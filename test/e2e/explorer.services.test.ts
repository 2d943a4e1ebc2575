import { expect, onTestFinished, test } from "vitest";
import { boxesOf, explorerPage, launchBrowser, SYSTEM } from "../support/explorer.js";
import { Product, until } from "../support/product.js";
import { newRepo } from "../support/projects.js";
import { sharedServers } from "../support/servers.js";

test("on Neo4j, the page asks for a token, and a reader sees only their repositories and jobs", async () => {
  const product = new Product({ ...sharedServers(), CODEREACH_ADMIN_TOKEN: "an-administrator-token-for-this-test" });
  const [gateway, browser] = await Promise.all([product.serve(), launchBrowser()]);
  onTestFinished(() => browser.close());
  for (const [name, files] of Object.entries(SYSTEM)) {
    await gateway.query("mutation ($source: String) { indexRepository(source: $source) { id } }", {
      source: newRepo(files, name),
    });
  }
  const { createToken } = await gateway.query(
    'mutation { createToken(name: "reader", repos: ["money", "shop"]) { secret } }',
  );

  const page = await explorerPage(browser, gateway.url);
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto("/");
  await page.getByLabel("Token").fill(createToken.secret);
  await page.keyboard.press("Enter");
  await page.getByText("2 jobs under way").waitFor();

  await product.worker();
  await until(async () => (await gateway.query("{ jobs { id } }")).jobs.length === 0);
  await page.reload();
  expect((await boxesOf(page)).sort()).toEqual(["money", "shop"]);
  expect(await page.locator("main").innerText()).not.toContain("kiosk");

  await page.goto("/impact?repo=money&target=to_cents&depth=5");
  expect(await boxesOf(page)).toContain("invoice");
  expect(await boxesOf(page)).not.toContain("show");
  await page.goto("/r/shop/-/web/app.py");
  await page.locator("[data-line='7']").getByText("price").click();
  await page.getByText("tests/test_prices.py:4").waitFor();
  await page.goto("/r/kiosk/-/kiosk.py");
  expect(await page.getByRole("alert").innerText()).toContain("UNKNOWN_REPOSITORY");

  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByLabel("Token").waitFor();
  expect(addresses.filter((address) => address.includes(createToken.secret))).toEqual([]);
});
