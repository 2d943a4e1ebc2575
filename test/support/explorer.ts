import { type Browser, chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findChromium } from "../../infra/test-tools/chromium.mjs";

export const launchBrowser = (): Promise<Browser> => chromium.launch({ executablePath: findChromium() });

/** A page of its own. The test fails on a console error, a dialog, or a request to another host than the gateway. */
export async function explorerPage(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 900, height: 800 } });
  page.setDefaultTimeout(100_000);
  const trouble: string[] = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => !request.url().startsWith(`${url}/`) && trouble.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  return page;
}

/** The labels of the boxes of the page's graph, once it is drawn. */
export async function boxesOf(page: Page): Promise<string[]> {
  await page.locator(".canvas canvas").first().waitFor();
  return page.evaluate(`document.querySelector(".canvas")._cyreg.cy.nodes().map((node) => node.data("label"))`);
}

/** Clicks the middle of the box or the arrow that a selector of the graph library finds. */
export async function clickInGraph(page: Page, selector: string): Promise<void> {
  await boxesOf(page);
  const position = await page.locator(".canvas").evaluate((canvas, wanted) => {
    const [found] = canvas._cyreg.cy.$(wanted);
    return found.isNode() ? found.renderedPosition() : found.renderedMidpoint();
  }, selector);
  await page.locator(".canvas").click({ position });
}

/** A library, a service that uses it, and a client of that service. */
export const SYSTEM = {
  money: {
    "pyproject.toml": '[project]\nname = "money"\nversion = "1.0"\n',
    CODEOWNERS: "* @shop/payments\n",
    "money/__init__.py":
      'def to_cents(amount):\n    """Gives <img src=x onerror=alert(1)> cents."""\n    return amount * 100\n',
  },
  shop: {
    "README.md": "The shop sells socks to people on the web.\n",
    "pyproject.toml": '[project]\nname = "shop"\ndependencies = ["money", "flask"]\n[tool.pytest.ini_options]\n',
    "billing/prices.py": "from money import to_cents\n\ndef price(item):\n    return to_cents(item)\n",
    "web/app.py":
      'from flask import Flask\nfrom billing.prices import price\napp = Flask(__name__)\n\n@app.get("/invoices/<id>")\ndef invoice(id):\n    return price(id)\n',
    "tests/test_prices.py": "from billing.prices import price\n\ndef test_price():\n    price(1)\n",
    "odd/<b>#1 100%.txt": "<script>alert(1)</script>\n",
  },
  kiosk: { "kiosk.py": 'import requests\n\ndef show():\n    requests.get("http://shop/invoices/7")\n' },
};
