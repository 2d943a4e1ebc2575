/** The value of a record that was stored as JSON; undefined when it is absent or damaged. */
export function parseRecord<T>(value: string | null): T | undefined {
  try {
    return JSON.parse(value ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
