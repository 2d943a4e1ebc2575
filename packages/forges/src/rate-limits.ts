/** What GitHub asks for after a secondary limit that names no time. GitLab counts by the minute. */
const UNNAMED_WAIT_MS = 60_000;

/** How long a rate limit asks us to wait; null when the reply is of another kind. */
export function rateLimitMs(status: number, headers: Headers, body: string): number | null {
  if (status !== 403 && status !== 429) return null;
  // The forge's own clock, since ours may differ from it.
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  const retryAfter = headers.get("retry-after") ?? "";
  const retryMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  if (!Number.isNaN(retryMs)) return Math.max(retryMs, 0);
  const quota = (part: string): string | null => headers.get(`x-ratelimit-${part}`) ?? headers.get(`ratelimit-${part}`);
  const reset = Number(quota("reset"));
  if (quota("remaining") === "0" && reset > 0) return Math.max(reset * 1000 - now, 0) + 1000;
  return status === 429 || /rate limit/i.test(body) ? UNNAMED_WAIT_MS : null;
}
