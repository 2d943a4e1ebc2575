import { createHash, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import type { Webhook } from "../port.js";

/** Of a merge request, it is the project that would take the change. */
const project = z
  .object({ git_http_url: z.string(), git_ssh_url: z.string().nullish(), default_branch: z.string().nullish() })
  .transform((it) => ({
    urls: [it.git_http_url, it.git_ssh_url ?? []].flat(),
    defaultBranch: it.default_branch ?? null,
  }));

const EVENT = z.object({ object_kind: z.string().optional() });
const PUSH = z.object({ ref: z.string(), after: z.string(), project });
const MERGE_REQUEST = z.object({
  project,
  object_attributes: z.object({ iid: z.int().positive(), action: z.string().nullish() }),
});

const REVIEWED_ACTIONS = ["open", "reopen", "update"];

const digestOf = (bytes: Buffer): Buffer => createHash("sha256").update(bytes).digest();

export const webhook: Webhook = {
  proofHeader: "X-Gitlab-Token",
  idHeader: "x-gitlab-event-uuid",
  // Node reads a header's bytes as Latin-1.
  verifiedBody: async (proof, secret, read) =>
    timingSafeEqual(digestOf(Buffer.from(proof, "latin1")), digestOf(Buffer.from(secret))) ? read() : null,
  // The body names the event, because the header of a system hook does not.
  parse(_headers, body) {
    const payload: unknown = JSON.parse(body);
    const kind = EVENT.parse(payload).object_kind;
    if (kind === "push") {
      const { ref, after, project } = PUSH.parse(payload);
      return /^0+$/.test(after) ? null : { kind: "push", ref, ...project };
    }
    if (kind !== "merge_request") return null;
    const { project, object_attributes: request } = MERGE_REQUEST.parse(payload);
    return REVIEWED_ACTIONS.includes(request.action ?? "")
      ? { kind: "pull", number: request.iid, urls: project.urls }
      : null;
  },
};
