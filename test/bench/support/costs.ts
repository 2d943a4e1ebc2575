// What processes cost, as Linux reports it in /proc.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Env } from "./command.js";
import { timed } from "./figures.js";

const TICK_MS = 10;
const SAMPLE_MS = 50;
const IDLE_MS = 400;

export interface Cost {
  /** In milliseconds. */
  wall: number;
  /** User and system time, in milliseconds. */
  cpu: number;
  /** The most resident memory, in bytes. */
  peak: number;
}

/** A process may end at any moment, and then costs nothing. */
function unlessEnded<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code ?? "")) return otherwise;
    throw error;
  }
}

const readProc = (path: string): string => unlessEnded(() => readFileSync(`/proc/${path}`, "utf8"), "");

/** A process and its descendants. */
const treeOf = (pid: number): number[] => [
  pid,
  ...unlessEnded(() => readdirSync(`/proc/${pid}/task`), [])
    .flatMap((thread) => readProc(`${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
    .flatMap((child) => treeOf(Number(child))),
];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The CPU time of a process itself, and that of its children that have ended. */
function timesOf(pid: number): [own: number, children: number] {
  const stat = readProc(`${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return [11, 13].map((at) => TICK_MS * sum(fields.slice(at, at + 2).map(Number))) as [number, number];
}

const memoryOf = (pid: number, field: "VmRSS" | "VmHWM"): number =>
  1024 * Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readProc(`${pid}/status`))?.[1] ?? 0);

/** The CPU time so far of running processes and their descendants. */
export const cpuOf = (...pids: number[]): number => sum(pids.flatMap(treeOf).flatMap(timesOf));

/** The CPU time so far of one process alone. */
export const ownCpuOf = (pid: number): number => timesOf(pid)[0];

/** The resident memory of running processes and their descendants. */
export const residentOf = (...pids: number[]): number => sum(pids.flatMap(treeOf).map((pid) => memoryOf(pid, "VmRSS")));

/** The resident memory of one process alone. */
export const ownResidentOf = (pid: number): number => memoryOf(pid, "VmRSS");

/** Waits, for half a minute at most, until processes and their descendants use next to no CPU time. */
export async function untilIdle(...pids: number[]): Promise<void> {
  for (let waited = 0, before = -Infinity; waited < 30_000; waited += IDLE_MS) {
    const now = cpuOf(...pids);
    if (now - before <= TICK_MS) return;
    before = now;
    await sleep(IDLE_MS);
  }
}

export interface Measuring {
  env: Env;
  cwd?: string;
  /** Running processes, such as a worker, that count as part of the program. */
  beside?: number[];
  /** The program is ended, and the measurement fails, above this many bytes. */
  cap?: number;
}

/** Runs a program to its end. No other child of this process may end meanwhile, or its CPU time is counted too. */
export async function measure(
  program: string,
  args: string[],
  { beside = [], cap = Infinity, ...options }: Measuring,
): Promise<Cost & { stdout: string }> {
  if (process.platform !== "linux") throw new Error("This benchmark reads /proc, so it needs Linux.");
  const cpuSoFar = (): number => timesOf(process.pid)[1] + cpuOf(...beside);
  const before = cpuSoFar();
  let peak = 0;
  const [wall, { stdout }] = await timed(() => {
    const running = promisify(execFile)(program, args, { ...options, maxBuffer: 2 ** 29 });
    const pid = running.child.pid ?? 0;
    const sampler = setInterval(() => {
      peak = Math.max(peak, residentOf(pid, ...beside), ...treeOf(pid).map((each) => memoryOf(each, "VmHWM")));
      if (peak > cap) running.child.kill("SIGKILL");
    }, SAMPLE_MS);
    return running.finally(() => {
      clearInterval(sampler);
      if (peak > cap) throw new Error(`${args.join(" ")} took more than ${cap / 2 ** 20} MB of memory.`);
    });
  });
  return { wall, cpu: cpuSoFar() - before, peak, stdout };
}

/** The size of the files below a folder. */
export const bytesIn = (folder: string): number =>
  sum(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((name) => statSync(join(folder, name), { throwIfNoEntry: false }))
      .map((stats) => (stats?.isFile() ? stats.size : 0)),
  );
