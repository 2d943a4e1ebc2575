import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import type { Webhook } from "../port.js";

const repository = z
  .object({ clone_url: z.string(), ssh_url: z.string().nullish(), default_branch: z.string().nullish() })
  .transform((it) => ({ urls: [it.clone_url, it.ssh_url ?? []].flat(), defaultBranch: it.default_branch ?? null }));

const PUSH = z.object({ ref: z.string(), deleted: z.boolean().nullish(), repository });
const PULL = z.object({ action: z.string(), number: z.int().positive(), repository });

/** `edited` is also sent for a new base branch. */
const REVIEWED_ACTIONS = ["opened", "reopened", "synchronize", "edited", "ready_for_review"];

export const webhook: Webhook = {
  proofHeader: "X-Hub-Signature-256",
  idHeader: "x-github-delivery",
  async verifiedBody(proof, secret, read) {
    const [, signature] = /^sha256=([0-9a-f]{64})$/i.exec(proof) ?? [];
    if (signature === undefined) return null;
    const body = await read();
    const expected = createHmac("sha256", secret).update(body).digest();
    return timingSafeEqual(Buffer.from(signature, "hex"), expected) ? body : null;
  },
  parse(headers, body) {
    const event = headers["x-github-event"];
    if (event !== "push" && event !== "pull_request") return null;
    // A form is what GitHub sends unless the webhook is set to JSON.
    const isForm = headers["content-type"]?.startsWith("application/x-www-form-urlencoded");
    const payload: unknown = JSON.parse((isForm && new URLSearchParams(body).get("payload")) || body);
    if (event === "push") {
      const { ref, deleted, repository } = PUSH.parse(payload);
      return deleted ? null : { kind: "push", ref, ...repository };
    }
    const { action, number, repository } = PULL.parse(payload);
    return REVIEWED_ACTIONS.includes(action) ? { kind: "pull", number, urls: repository.urls } : null;
  },
};
