import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { countTokens } from "@codereach/retrieval";
import { withInstallation } from "./gate/installation.js";

export const usage = "repair CHECKOUT [REPAIRS.json]    (the default repairs are for gin, and run its tests)";

/** A fault that is put into a copy of the checkout, and the steps that find and mend it. */
interface Repair {
  request: string;
  /** What the same search is with plain grep. */
  grep: string;
  path: string;
  correct: string;
  faulty: string;
  test: string[];
}

const STEPS = ["search", "read", "failing test", "read again"];

function output(cwd: string, [command, ...args]: string[]): { text: string; failed: boolean } {
  const { stdout, stderr, status, error } = spawnSync(command, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (error) throw error;
  return { text: stdout + stderr, failed: status !== 0 };
}

export async function run([checkout, file]: string[]): Promise<void> {
  if (!checkout) throw new Error(`Usage: ${usage}`);
  const repairs: Repair[] = JSON.parse(readFileSync(file ?? new URL("../data/repairs.json", import.meta.url), "utf8"));
  const copy = mkdtempSync(join(tmpdir(), "codereach-repair-"));
  output(".", ["git", "clone", "-q", "--", resolve(checkout), copy]);

  console.log(
    `| Fault in | ${STEPS.join(" | ")} | All | Share | Lines shown |\n|---|${"--:|".repeat(STEPS.length + 2)}---|`,
  );
  await withInstallation(undefined, async ({ index, query }) => {
    await index(copy, "subject");
    const text = async (field: string, argument: string, value: string, more = ""): Promise<string> => {
      const operation = `query ($value: String!) { it: ${field}(${argument}: $value, repo: "subject", ${more}) { text } }`;
      return (await query<{ it: { text: string } }>(operation, { value })).it.text;
    };
    for (const [number, { request, grep, path, correct, faulty, test }] of repairs.entries()) {
      const session = `session: "repair-${number}"`;
      const read = () => text("read", "path", path, `${session}, budget: 2000, purpose: ${JSON.stringify(request)}`);
      const sound = readFileSync(join(copy, path), "utf8");
      if (!sound.includes(correct)) throw new Error(`${path} does not hold ${correct}`);
      const broken = sound.replace(correct, () => faulty);

      writeFileSync(join(copy, path), broken);
      const log = output(copy, test);
      if (!log.failed) throw new Error(`The tests do not notice the fault in ${path}.`);
      const plain = [output(copy, ["git", "grep", "-nF", "-e", grep]).text, broken, log.text, sound];
      const ours = [
        await text("ask", "request", request, session),
        await read(),
        await text("condense", "output", log.text),
      ];
      writeFileSync(join(copy, path), sound);
      ours.push(await read());

      const [ourTokens, plainTokens] = await Promise.all(
        [ours, plain].map((steps) => Promise.all(steps.map(countTokens))),
      );
      const [ourSum, plainSum] = [ourTokens, plainTokens].map((steps) => steps.reduce((a, b) => a + b));
      const shown = `${ours[0]}${ours[1]}`.includes(faulty) && ours[3].includes(correct);
      const cells = STEPS.map((_, step) => `${ourTokens[step]} / ${plainTokens[step]}`);
      console.log(
        `| ${path} | ${cells.join(" | ")} | ${ourSum} / ${plainSum} | ${(ourSum / plainSum).toFixed(2)} | ${shown ? "yes" : "NO"} |`,
      );
    }
  }).finally(() => rmSync(copy, { recursive: true, force: true }));
  console.log("\nTokens with codereach / with grep, whole files and the raw log.");
}
