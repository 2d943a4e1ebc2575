// Checks the local embedding provider with a real ONNX model, which is too large for `npm test`:
//   NODE_PATH=FOLDER/node_modules npx tsx test/embedding-model.ts [MODEL_CACHE]
// where FOLDER has @huggingface/transformers installed. Run `npm run build` first.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const MODEL = "Xenova/all-MiniLM-L6-v2";
const COMMAND = fileURLToPath(new URL("../dist/codereach.js", import.meta.url));

const SOURCE = `export function feedPuppy(dog: Dog, kibble: number): void {
  dog.bowl.fill(kibble);
}

export function chargeCreditCard(card: Card, dollars: number): void {
  card.bank.debit(dollars);
}

export function forecastRain(clouds: Sky, humidity: number): boolean {
  return clouds.dark && humidity > 90;
}
`;

/** No query shares a word with the source. */
const EXPECTED = {
  "give the pet its meal": "feedPuppy",
  "take a payment": "chargeCreditCard",
  "stormy weather": "forecastRain",
};

const scratch = mkdtempSync(join(tmpdir(), "codereach-model-"));
try {
  const [home, project] = ["home", "app"].map((name) => join(scratch, name));
  for (const folder of [home, project]) mkdirSync(folder);
  writeFileSync(join(project, "app.ts"), SOURCE);
  if (process.argv[2]) {
    mkdirSync(process.argv[2], { recursive: true });
    symlinkSync(resolve(process.argv[2]), join(home, "models"));
  }
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("CODEREACH_"));
  const env = { ...Object.fromEntries(inherited), CODEREACH_HOME: home, CODEREACH_EMBEDDING_MODEL: MODEL };
  const run = (...args: string[]) => execFileSync(process.execPath, [COMMAND, ...args], { env, encoding: "utf8" });

  run("index", project);
  for (const [query, name] of Object.entries(EXPECTED)) {
    const { search } = JSON.parse(run("search", query, "--repo", "app", "--json"));
    assert.deepEqual(search.caveats, []);
    assert.equal(search.hits.nodes[0].symbol.qualifiedName, name);
  }
  console.log(`${MODEL} finds code by its meaning.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
