import type { IndexerSettings } from "../port.js";

/** The shell reads the token from its environment and prints it with a builtin, so that it is in no process's arguments. */
const HELPER = `!f() { test "$1" != get || printf 'username=x-access-token\\npassword=%s\\n' "$CODEREACH_HOST_TOKEN"; }; f`;

/**
 * What lets git answer one origin's request for a password. An extra header would follow a redirect to another host,
 * whereas git chooses a helper anew for each host.
 */
export async function loginFor(
  url: string,
  hosts: IndexerSettings["hostTokens"] = [],
): Promise<{ args: string[]; env: Record<string, string> }> {
  const host = hosts.find(({ origin }) => URL.canParse(url) && new URL(url).origin === origin);
  const token = await host?.tokenFor(url);
  if (!host || !token) return { args: [], env: {} };
  const key = `credential.${host.origin}.helper`;
  // The empty value drops the user's own helpers, which git would ask to store the token.
  return { args: ["-c", `${key}=`, "-c", `${key}=${HELPER}`], env: { CODEREACH_HOST_TOKEN: token } };
}
