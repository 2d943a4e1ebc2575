import { EXAMPLE_OPERATIONS } from "@codereach/api/examples";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../infra/test-tools/chromium.mjs";
import { Product } from "../support/product.js";
import { newRepo } from "../support/projects.js";

test("GraphiQL opens with the examples and runs one, calling nothing but the gateway", async () => {
  const product = new Product();
  const [gateway, browser] = await Promise.all([
    product.serve(),
    chromium.launch({ executablePath: findChromium() }),
    product.cli(["index", newRepo({ "README.md": "Hello.\n" }, "sample")]),
  ]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
  page.setDefaultTimeout(100_000);
  const outside = [];
  const errors = [];
  await page.route(
    (url) => url.protocol.startsWith("http") && url.origin !== gateway.url,
    (route) => outside.push(route.request().url()) && route.abort(),
  );
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && errors.push(message.text()));

  await page.goto(`${gateway.url}/graphql`);
  await page.locator(".graphiql-query-editor .view-line").first().waitFor();
  await page.locator(".graphiql-execute-button").click();
  await page.locator(".result-window").getByText('"data"').waitFor();

  expect(await page.locator(".result-window").innerText()).not.toContain("errors");
  expect(await page.locator(".graphiql-tab").count()).toBe(EXAMPLE_OPERATIONS.length);
  expect({ outside, errors }).toEqual({ outside: [], errors: [] });
});
