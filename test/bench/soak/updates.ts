import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { git } from "../support/command.js";
import { timed } from "../support/figures.js";
import { query, type Service } from "../support/service.js";

const FILES_A_COMMIT = 20;
const REBUILD_EVERY = 10;
const POLL_MS = 100;

const JOB = "id state error { message }";

export async function indexThrough(gateway: Service, variables: { name: string; source?: string; rebuild?: boolean }) {
  let { job } = await query(
    gateway,
    `mutation ($source: String, $name: String, $rebuild: Boolean) {
      job: indexRepository(source: $source, name: $name, rebuild: $rebuild) { ${JOB} }
    }`,
    variables,
  );
  while (job.state !== "DONE") {
    if (job.state === "FAILED") throw new Error(job.error.message);
    await sleep(POLL_MS);
    ({ job } = await query(gateway, `query ($id: ID!) { job(id: $id) { ${JOB} } }`, { id: job.id }));
  }
}

/** Commits to some of the files and indexes the commit, again and again until the signal. Returns how long each took. */
export async function runUpdates(gateway: Service, name: string, folder: string, paths: string[], signal: AbortSignal) {
  const times: number[] = [];
  for (let round = 1; !signal.aborted; round++) {
    for (let file = 0; file < FILES_A_COMMIT; file++) {
      const path = paths[(round * FILES_A_COMMIT + file) % paths.length];
      appendFileSync(join(folder, path), `\n${path.endsWith(".py") ? "#" : "//"} Round ${round}.\n`);
    }
    await git(folder, "-c", "gc.auto=0", "commit", "-qam", `Round ${round}`);
    times.push((await timed(() => indexThrough(gateway, { name, rebuild: round % REBUILD_EVERY === 0 })))[0]);
  }
  return times;
}
