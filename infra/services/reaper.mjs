// Ends a throw-away server and deletes its folder once the process that started it is gone, however that ended.
// Each line of stdin is the id of the server's process, or 0 while it is stopped.
import { rmSync } from "node:fs";
import { createInterface } from "node:readline";

let pid = 0;
for await (const line of createInterface({ input: process.stdin })) pid = Number(line);

try {
  if (pid > 0) process.kill(pid, "SIGKILL");
} catch {
  // It ended by itself.
}
const folder = process.argv[2];
if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
