import type { Records } from "@codereach/model";
import { expect, test } from "vitest";

export function recordsContract(records: () => Records): void {
  test("values are kept by space and key, and listed in order", async () => {
    await records().put("tokens", "b", "old");
    await records().put("tokens", "b", "new 🦆");
    await records().put("tokens", "a:*", "first");
    await records().put("tokens:a", "*", "elsewhere");

    expect(await records().get("tokens", "b")).toBe("new 🦆");
    expect(await records().get("tokens", "c")).toBeNull();
    expect(await records().list("tokens")).toEqual([
      { key: "a:*", value: "first" },
      { key: "b", value: "new 🦆" },
    ]);
    expect([await records().delete("tokens", "b"), await records().delete("tokens", "b")]).toEqual([true, false]);
  });

  test("of several who add one key at once, one wins", async () => {
    const won = await Promise.all(["0", "1", "2", "3"].map((value) => records().add("deliveries", "x", value)));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await records().get("deliveries", "x")).toBe(String(won.indexOf(true)));
  });

  test("an expired value is gone", async () => {
    await records().put("sessions", "old", "v", Date.now() - 1);
    await records().put("sessions", "live", "v", Date.now() + 3_600_000);

    expect(await records().get("sessions", "old")).toBeNull();
    expect(await records().list("sessions")).toEqual([{ key: "live", value: "v" }]);
    expect(await records().add("sessions", "old", "again")).toBe(true);
  });
}
