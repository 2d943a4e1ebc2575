import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { reviewHtml } from "@codereach/reports/review/index";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findChromium } from "../../infra/test-tools/chromium.mjs";
import { scratch, writeFiles } from "../support/projects.js";
import { reviewOf } from "../support/review.js";

const ODD = "</script><img src=x onerror=alert(1)><!--";

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });
});
afterAll(() => browser?.close());

/** Opens the page of a project's review. `trouble` gathers errors, dialogs and requests. */
async function open(project: string) {
  const { review } = await reviewOf(project);
  const folder = writeFiles(scratch(), {
    "review.html": await reviewHtml(review, new Map([["app", "https://example.com/app"]])),
  });
  const page = await (await browser.newContext({ viewport: { width: 1280, height: 900 }, offline: true })).newPage();
  const trouble: string[] = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => !request.url().endsWith("/review.html") && trouble.push(request.url()));
  await page.goto(pathToFileURL(join(folder, "review.html")).href);
  return { page, review, trouble };
}

const boxes = (page: Page): Promise<{ label: string; x: number; y: number; fill: string }[]> =>
  page.evaluate(
    `document.getElementById("graph")._cyreg.cy.nodes().map((node) => ({ label: node.data("label"), ...node.renderedPosition(), fill: node.style("background-color") }))`,
  );

async function clickBox(page: Page, label: string): Promise<void> {
  const { x, y } = (await boxes(page)).find((box) => box.label.includes(label))!;
  await page.locator("#graph").click({ position: { x, y } });
}

/** With SCREENSHOTS set to a folder, keeps a picture of each scheme to look at. */
async function inBothSchemes(page: Page, name: string): Promise<void> {
  for (const [colorScheme, fill] of [
    ["dark", "rgb(18,41,74)"],
    ["light", "rgb(221,244,255)"],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await expect.poll(async () => (await boxes(page))[0].fill, { timeout: 60_000 }).toBe(fill);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`) });
  }
}

test("5 dependents: all are drawn, a click shows the call site, and code stays text", async () => {
  const { page, review, trouble } = await open(`
    //- money.ts
    -| export function round(n: number) { return n; }
    +| export function round(n: number, places: number) { return n; }
    //- cart.ts
    import { round } from "./money";
    export function total() { return round(1); } // ${ODD}
    export function tax() { return round(2); }
    export function receipt() { return total(); }
    export function checkout() { return receipt(); }
    //- cart.test.ts
    import { test } from "vitest";
    import { checkout } from "./cart";
    test("${ODD}", () => { checkout(); });
  `);
  expect(review.reach).toHaveLength(5);
  expect((await boxes(page)).map(({ label }) => label)).toEqual([
    "round",
    "total",
    "receipt",
    "checkout",
    `${ODD.slice(0, 21)}…`,
    "tax",
  ]);
  await clickBox(page, "total");
  expect(await page.locator("#detail pre").textContent()).toBe(
    `export function total() { return round(1); } // ${ODD}`,
  );
  expect(await page.locator("#detail a").getAttribute("href")).toBe(
    `https://example.com/app/blob/${review.base.commit}/cart.ts#L2`,
  );
  await inBothSchemes(page, "5");
  expect(await page.locator("img").count()).toBe(0);
  expect(trouble).toEqual([]);
});

test("500 dependents: they are gathered by folder and file, and each can be reached", async () => {
  const files = Array.from({ length: 50 }, (_, file) => [
    `//- module${file % 10}/file${file}.ts`,
    'import { round } from "../money";',
    ...Array.from({ length: 10 }, (_, n) => `export const price${file}x${n} = () => round(${n});`),
  ]);
  const money = [
    "//- money.ts",
    "-| export const round = (n: number) => n;",
    "+| export const round = (n: number) => n | 0;",
  ];
  const { page, review, trouble } = await open([...money, ...files.flat()].join("\n"));
  expect(review.reach).toHaveLength(500);
  expect(await boxes(page)).toHaveLength(11);
  await clickBox(page, "module2/ (50)");
  await clickBox(page, "file12.ts");
  await clickBox(page, "price12x3");
  expect(await page.locator("#detail pre").textContent()).toBe("export const price12x3 = () => round(3);");
  await inBothSchemes(page, "500");

  await page.getByText("Reach (500)").click();
  await page.getByText("module9/ (50)").click();
  await page.getByRole("button", { name: "price49x9 → round" }).click();
  expect(await page.locator("#detail .place").textContent()).toBe("module9/file49.ts:11");
  expect((await boxes(page)).map(({ label }) => label)).toContain("price49x9");
  expect(trouble).toEqual([]);
});
