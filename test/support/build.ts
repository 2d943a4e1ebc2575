/** Threads, sandboxes and the command run from dist/, so it must be as new as the source under test. */
export async function setup() {
  await import("../../infra/scripts/build.mjs");
}
