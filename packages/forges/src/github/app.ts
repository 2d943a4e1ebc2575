import githubAppJwt from "universal-github-app-jwt";
import { z } from "zod";
import type { Access, CallOptions } from "../port.js";
import { RestClient } from "../rest-client.js";

interface Installed {
  token: string;
  /** The name under which the app's comments appear. */
  login: string;
}

/** An installation's token lasts an hour. One that is handed out has half of that left, for a long fetch or review. */
const TOKEN_KEPT_MS = 30 * 60_000;
const ABSENCE_KEPT_MS = 60_000;

const missing = "the app is no longer installed there. Install it again.";
const INSTALLATION = { schema: z.object({ id: z.number(), app_slug: z.string() }), what: "an installation", missing };
const TOKEN = { schema: z.object({ token: z.string().regex(/^[!-~]+$/) }), what: "a token", missing };

const kept = new Map<string, { installed: Installed | null; until: number }>();

async function askInstallation(
  access: Access,
  { id, key }: NonNullable<Access["app"]>,
  owner: string,
  options: CallOptions,
): Promise<Installed | null> {
  const { token } = await githubAppJwt({ id, privateKey: key });
  const tokenVariable = "CODEREACH_GITHUB_APP_ID and CODEREACH_GITHUB_APP_KEY";
  const client = new RestClient({ ...access, token, tokenVariable }, options);
  let reply = await client.send("GET", `/orgs/${owner}/installation`);
  if (reply.status === 404) reply = await client.send("GET", `/users/${owner}/installation`);
  if (reply.status === 404) return null;
  const installation = client.read(reply, INSTALLATION);
  const made = client.read(await client.send("POST", `/app/installations/${installation.id}/access_tokens`), TOKEN);
  return { token: made.token, login: `${installation.app_slug}[bot]` };
}

/** The access that counts for the owner of a path: the app's where it is installed, and otherwise the plain token. */
export async function signIn(access: Access, path: string, options: CallOptions): Promise<Access & { bot?: string }> {
  const { app, api } = access;
  if (!app) return access;
  const [owner = ""] = path.toLowerCase().split("/");
  const key = `${api} ${app.id} ${owner}`;
  let known = kept.get(key);
  if (!known || known.until < Date.now()) {
    const installed = await askInstallation(access, app, owner, options);
    known = { installed, until: Date.now() + (installed ? TOKEN_KEPT_MS : ABSENCE_KEPT_MS) };
    kept.set(key, known);
  }
  const { installed } = known;
  if (!installed) return access;
  return { ...access, token: installed.token, tokenVariable: "the GitHub App's installation", bot: installed.login };
}

const USER = { schema: z.object({ login: z.string() }), what: "a user", missing };

/** Null for a token that is no user's, such as a workflow's. */
export async function loginOf(client: RestClient): Promise<string | null> {
  const reply = await client.send("GET", "/user");
  return reply.ok ? client.read(reply, USER).login : null;
}
