import { createHmac, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { addressOf } from "@codereach/indexer/git/urls";
import { CodereachError, hasCode, type Repository } from "@codereach/model";
import type { Runtime } from "@codereach/runtime";
import { sendJson } from "@codereach/runtime/operations/http";
import { z } from "zod";
import type { Route } from "./routes.js";

/** GitHub sends nothing larger. */
const MOST_BYTES = 25 * 2 ** 20;
/** GitHub gives up after 10 s. */
const ANSWER_MS = 5000;

const PUSH = z.object({
  ref: z.string(),
  deleted: z.boolean().nullish(),
  repository: z.object({ clone_url: z.string(), ssh_url: z.string().nullish(), default_branch: z.string().nullish() }),
});

type Push = z.output<typeof PUSH>;

async function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limit) {
      const message = `The delivery is larger than the limit of ${limit} bytes. The next sync picks the push up.`;
      throw new CodereachError("LIMIT_EXCEEDED", message);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const unverified = (): CodereachError =>
  new CodereachError(
    "UNAUTHENTICATED",
    "X-Hub-Signature-256 is missing or does not match. Give the webhook the secret in CODEREACH_GITHUB_WEBHOOK_SECRET.",
  );

async function verifiedBody(request: IncomingMessage, secret: string, limit: number): Promise<string> {
  const [, signature] = /^sha256=([0-9a-f]{64})$/i.exec(String(request.headers["x-hub-signature-256"])) ?? [];
  if (signature === undefined) throw unverified();
  const body = await readBody(request, limit);
  const expected = createHmac("sha256", secret).update(body).digest();
  if (!timingSafeEqual(Buffer.from(signature, "hex"), expected)) throw unverified();
  return body.toString();
}

function parsePush({ headers }: IncomingMessage, body: string): Push {
  // A form is what GitHub sends unless the webhook is set to JSON.
  const isForm = headers["content-type"]?.startsWith("application/x-www-form-urlencoded");
  try {
    return PUSH.parse(JSON.parse((isForm && new URLSearchParams(body).get("payload")) || body));
  } catch {
    throw new CodereachError("BAD_INPUT", "The delivery is not a push event as GitHub writes it. Check what sent it.");
  }
}

function isTracking({ source }: Repository, { ref, repository }: Push): boolean {
  if (source.kind !== "url" || ref !== `refs/heads/${source.branch ?? repository.default_branch}`) return false;
  return [repository.clone_url, repository.ssh_url].some((url) => url && addressOf(url) === addressOf(source.location));
}

/**
 * A push only says which indexed repository to look at: the job asks the stored URL for its head. So a delivery that is
 * repeated, late or out of order changes nothing, and none can add a repository.
 */
export function webhookRoute({ settings, services }: Pick<Runtime, "settings" | "services">): Route {
  async function queueUpdates(push: Push): Promise<string[]> {
    const tracking = push.deleted ? [] : (await services.store.repositories()).filter((it) => isTracking(it, push));
    const jobs = tracking.map(({ name }) =>
      services.indexing.index({ name }).then(
        ({ id }) => [id],
        (error: unknown) => (hasCode(error, "UNKNOWN_REPOSITORY") ? [] : Promise.reject(error)),
      ),
    );
    return (await Promise.all(jobs)).flat();
  }

  return {
    path: "/webhooks/github",
    open: true,
    async handle({ request, response, log, logged }) {
      const secret = settings.githubWebhookSecret;
      if (secret === null) {
        throw new CodereachError("NOT_FOUND", "Webhooks are off. Set CODEREACH_GITHUB_WEBHOOK_SECRET on the gateway.");
      }
      if (request.method !== "POST")
        throw new CodereachError("BAD_INPUT", "This path takes POST requests from GitHub.");
      const body = await verifiedBody(request, secret, Math.min(settings.maxBodyBytes, MOST_BYTES)).catch(
        (error: unknown) => {
          // The rest of the body is unread, so the connection cannot carry another request.
          response.setHeader("connection", "close");
          throw error;
        },
      );
      logged.delivery = /^[\w-]{1,64}$/.exec(String(request.headers["x-github-delivery"] ?? ""))?.[0];
      if (request.headers["x-github-event"] !== "push") return sendJson(response, 200, { status: "ignored" });

      const queuing = queueUpdates(parsePush(request, body));
      const jobIds = await Promise.race([queuing, sleep(ANSWER_MS, null, { ref: false })]);
      if (jobIds === null) queuing.catch((err: unknown) => log.error({ err }, "push not queued"));
      else logged.jobIds = jobIds;
      if (jobIds?.length === 0) sendJson(response, 200, { status: "ignored" });
      else sendJson(response, 202, { status: "accepted" });
    },
  };
}
