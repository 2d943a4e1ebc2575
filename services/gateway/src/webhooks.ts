import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type Delivery, FORGE_NAMES, FORGES, type ForgeName, projectAt } from "@codereach/forges";
import { addressOf } from "@codereach/indexer/git/urls";
import { CodereachError, hasCode, type Repository } from "@codereach/model";
import type { Runtime } from "@codereach/runtime";
import { sendJson } from "@codereach/runtime/operations/http";
import { readRules } from "@codereach/sync/reviews/rules";
import type { Route } from "./routes.js";

/** Neither forge sends anything larger. */
const MOST_BYTES = 25 * 2 ** 20;
/** Both give up after 10 s. */
const ANSWER_MS = 5000;

type Push = Extract<Delivery, { kind: "push" }>;
type Pull = Extract<Delivery, { kind: "pull" }>;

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

function isTracking({ source }: Repository, { ref, defaultBranch, urls }: Push): boolean {
  if (source.kind !== "url" || ref !== `refs/heads/${source.branch ?? defaultBranch}`) return false;
  return urls.some((url) => addressOf(url) === addressOf(source.location));
}

async function queueUpdates({ services }: Runtime, push: Push): Promise<string[]> {
  const tracking = (await services.store.repositories()).filter((it) => isTracking(it, push));
  const jobs = tracking.map(({ name }) =>
    services.indexing.index({ name }).then(
      ({ id }) => [id],
      (error: unknown) => (hasCode(error, "UNKNOWN_REPOSITORY") ? [] : Promise.reject(error)),
    ),
  );
  return (await Promise.all(jobs)).flat();
}

async function queueReview({ settings, store, queue }: Runtime, forge: ForgeName, pull: Pull): Promise<string[]> {
  const places = pull.urls.map((url) => projectAt(settings, url));
  const paths = places.flatMap((place) => (place?.forge === forge ? place.path.toLowerCase() : []));
  const rule = (await readRules(store.records)).find(
    (it) => it.forge === forge && paths.includes(it.path.toLowerCase()),
  );
  return rule ? [await queue.add({ kind: "review", repo: rule.repo, number: pull.number })] : [];
}

function webhookRoute(runtime: Runtime, forge: ForgeName): Route {
  const { settings } = runtime;
  const { title, webhook } = FORGES[forge];
  const variable = `CODEREACH_${forge.toUpperCase()}_WEBHOOK_SECRET`;

  async function verifiedBody(request: IncomingMessage, secret: string): Promise<string> {
    const proof = String(request.headers[webhook.proofHeader.toLowerCase()] ?? "");
    const read = (): Promise<Buffer> => readBody(request, Math.min(settings.maxBodyBytes, MOST_BYTES));
    const body = await webhook.verifiedBody(proof, secret, read);
    if (body) return body.toString();
    const message = `${webhook.proofHeader} is missing or does not match. Give the webhook the secret in ${variable}.`;
    throw new CodereachError("UNAUTHENTICATED", message);
  }

  function parse({ headers }: IncomingMessage, body: string): Delivery | null {
    try {
      return webhook.parse(headers, body);
    } catch {
      throw new CodereachError("BAD_INPUT", `The delivery is not an event as ${title} writes it. Check what sent it.`);
    }
  }

  return {
    path: `/webhooks/${forge}`,
    open: true,
    async handle({ request, response, log, logged }) {
      const secret = settings[`${forge}WebhookSecret`];
      if (secret === null) throw new CodereachError("NOT_FOUND", `Webhooks are off. Set ${variable} on the gateway.`);
      if (request.method !== "POST")
        throw new CodereachError("BAD_INPUT", `This path takes POST requests from ${title}.`);
      const body = await verifiedBody(request, secret).catch((error: unknown) => {
        // The rest of the body is unread, so the connection cannot carry another request.
        response.setHeader("connection", "close");
        throw error;
      });
      logged.delivery = /^[\w-]{1,64}$/.exec(String(request.headers[webhook.idHeader] ?? ""))?.[0];
      const delivery = parse(request, body);
      if (delivery === null) return sendJson(response, 200, { status: "ignored" });

      const queuing =
        delivery.kind === "push" ? queueUpdates(runtime, delivery) : queueReview(runtime, forge, delivery);
      const jobIds = await Promise.race([queuing, sleep(ANSWER_MS, null, { ref: false })]);
      if (jobIds === null) queuing.catch((err: unknown) => log.error({ err }, `${delivery.kind} not queued`));
      else logged.jobIds = jobIds;
      if (jobIds?.length === 0) sendJson(response, 200, { status: "ignored" });
      else sendJson(response, 202, { status: "accepted" });
    },
  };
}

/**
 * A delivery only says which indexed repository or pull request to look at: the job asks for its head. So one that is
 * repeated, late or out of order changes nothing, and none can add a repository.
 */
export const webhookRoutes = (runtime: Runtime): Route[] => FORGE_NAMES.map((forge) => webhookRoute(runtime, forge));
