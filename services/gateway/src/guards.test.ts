import { openRuntime } from "@codereach/runtime";
import { readSettings } from "@codereach/settings";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../../../test/support/projects.js";
import { authenticate, checkExposure } from "./guards.js";

async function open(home, host) {
  const runtime = await openRuntime(readSettings({ home, host }, {}), { lifetime: "command" });
  onTestFinished(() => runtime.close());
  return runtime;
}

const callerOf = (runtime, secret?) =>
  authenticate({ headers: secret ? { authorization: `Bearer ${secret}` } : {} } as never, runtime).catch(
    (it) => it.code,
  );

test("off loopback a stored token lets a gateway start, and revoking the last one leaves it closed", async () => {
  const home = scratch();
  const [exposed, local] = [await open(home, "0.0.0.0"), await open(home, "127.0.0.1")];
  await expect(checkExposure(exposed)).rejects.toMatchObject({ code: "BAD_SETTINGS" });

  const { secret, token } = await local.services.tokens.create({ name: "ci", repos: ["app"] });
  await checkExposure(exposed);
  expect([await callerOf(exposed, secret), await callerOf(local, secret)]).toEqual([token, token]);
  expect(await callerOf(exposed, `${secret.slice(0, -2)}__`)).toBe("UNAUTHENTICATED");
  expect(JSON.stringify(await local.store.records.list("tokens"))).not.toContain(secret.slice(-43));

  await local.services.tokens.revoke(token.id);
  expect([await callerOf(exposed, secret), await callerOf(exposed), await callerOf(local, secret)]).toEqual(
    Array(3).fill("UNAUTHENTICATED"),
  );
  expect(await callerOf(local)).toMatchObject({ admin: true });
});

test("a token ends when its days are over", async () => {
  const runtime = await open(scratch(), "0.0.0.0");
  const { secret, token } = await runtime.services.tokens.create({ name: "ci", admin: true, days: 1 });
  expect(await callerOf(runtime, secret)).toEqual(token);
  vi.setSystemTime(Date.parse(token.expiresAt!) + 1);
  onTestFinished(() => void vi.useRealTimers());
  expect(await callerOf(runtime, secret)).toBe("UNAUTHENTICATED");
});

test("a token that would mean something else than was asked is refused", async () => {
  const { tokens } = (await open(scratch(), "127.0.0.1")).services;
  await tokens.create({ name: "ci", admin: true });
  await expect(tokens.create({ name: "ci", admin: true })).rejects.toMatchObject({ code: "NAME_TAKEN" });
  await expect(tokens.revoke("other")).rejects.toMatchObject({ code: "NOT_FOUND" });
  for (const request of [
    {},
    { repos: [] },
    { repos: ["a"], admin: true },
    { repos: ["!a"] },
    { admin: true, days: 0 },
  ]) {
    await expect(tokens.create({ name: "other", ...request })).rejects.toMatchObject({ code: "BAD_INPUT" });
  }
});
