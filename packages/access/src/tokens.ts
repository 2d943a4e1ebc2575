import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { Token, TokenRequest, Tokens } from "@codereach/api/access/tokens";
import { byKeys, CodereachError, isRepoName, parseRecord, type Records, unique } from "@codereach/model";

const SPACE = "tokens";
const SHAPE = /^codereach_([0-9a-f]{12})_[\w-]{43}$/;
const MAX_DAYS = 3650;
const DAY_MS = 24 * 3600 * 1000;

interface Stored {
  token: Token;
  hash: string;
}

/** A secret is 256 random bits, so a slow hash would add nothing. */
const digestOf = (secret: string): Buffer => createHash("sha256").update(secret).digest();

export const isSameSecret = (given: string, known: string): boolean =>
  timingSafeEqual(digestOf(given), digestOf(known));

function faultOf({ name, admin, repos, days }: TokenRequest): string | undefined {
  if (!isRepoName(name)) return "A token's name takes up to 200 letters, digits and _ . / @ + -, without spaces.";
  if (Boolean(admin) === Boolean(repos?.length)) {
    return "A token either reads some repositories or administers. Give its repositories, or admin, but not both.";
  }
  const wrong = repos?.find((pattern) => !isRepoName(pattern.replaceAll("*", "x")));
  if (wrong !== undefined) {
    return `${JSON.stringify(wrong)} can match no repository. Give a name, in which * stands for any text.`;
  }
  if (days != null && (days < 1 || days > MAX_DAYS)) return `A token that expires lasts from 1 to ${MAX_DAYS} days.`;
  return undefined;
}

/** A token whose record is damaged stays in the list, so that it can be revoked. */
const damagedToken = (id: string): Token => ({
  id,
  name: `damaged-${id}`,
  admin: false,
  repos: [],
  createdAt: new Date(0).toISOString(),
  expiresAt: null,
});

export function createTokens(records: Records): Tokens {
  const list = async (): Promise<Token[]> =>
    (await records.list(SPACE))
      .map(({ key, value }) => parseRecord<Stored>(value)?.token ?? damagedToken(key))
      .sort(byKeys((it) => it.name));

  return {
    list,
    async create(request) {
      const fault = faultOf(request);
      if (fault) throw new CodereachError("BAD_INPUT", fault);
      const { name, admin, repos, days } = request;
      if ((await list()).some((other) => other.name === name)) {
        throw new CodereachError("NAME_TAKEN", `A token is named "${name}" already. Revoke it, or use another name.`);
      }
      const expiry = days == null ? undefined : Date.now() + days * DAY_MS;
      const token: Token = {
        id: randomBytes(6).toString("hex"),
        name,
        admin: Boolean(admin),
        repos: unique((repos ?? []).map((pattern) => pattern.normalize("NFC"))),
        createdAt: new Date().toISOString(),
        expiresAt: expiry === undefined ? null : new Date(expiry).toISOString(),
      };
      const secret = `codereach_${token.id}_${randomBytes(32).toString("base64url")}`;
      const stored: Stored = { token, hash: digestOf(secret).toString("hex") };
      await records.put(SPACE, token.id, JSON.stringify(stored), expiry);
      return { token, secret };
    },
    async revoke(nameOrId) {
      // Two tokens that were created at the same moment may share a name.
      const found = (await list()).filter(({ id, name }) => id === nameOrId || name === nameOrId);
      await Promise.all(found.map(({ id }) => records.delete(SPACE, id)));
      if (found[0]) return found[0];
      // The text is not repeated, since it may be a secret that was pasted in its place.
      throw new CodereachError("NOT_FOUND", "No token has that name or id. `codereach token list` shows them.");
    },
  };
}

/** Asks the store each time, so that a revocation holds at once on every gateway. */
export async function findToken(records: Records, secret: string): Promise<Token | null> {
  const id = SHAPE.exec(secret)?.[1];
  const value = id && (await records.get(SPACE, id));
  if (!value) return null;
  const stored = parseRecord<Stored>(value);
  if (stored && /^[0-9a-f]{64}$/.test(stored.hash)) {
    return timingSafeEqual(digestOf(secret), Buffer.from(stored.hash, "hex")) ? stored.token : null;
  }
  throw new CodereachError(
    "STORE_DAMAGED",
    `The record of this token is damaged. Run \`codereach token revoke ${id}\`, and create another.`,
  );
}
