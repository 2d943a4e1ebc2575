import { type KeyKind, keyRow, UNKNOWN_WORD } from "./kind.js";
import type { NamedKey } from "./named.js";

export const GRPC = "grpc";
export const MESSAGE_FIELD = "field";

/** Each language spells a contract's `user_id` in its own way, such as `UserId`. */
export const looseName = (name: string): string => name.replaceAll("_", "").toLowerCase();

/** `shop.Cart/Add` has the package `shop` and the word `Cart add`. */
function partsOf(name: string): { package: string; word: string } {
  const names = name.split(/[./]/);
  const [owner, member = ""] = names.splice(-2);
  return { package: names.join("."), word: `${owner} ${looseName(member)}` };
}

/** Generated code often does not tell a contract's package, so a name may leave it out. */
export function isSameMember(a: string, b: string): boolean {
  const [one, other] = [partsOf(a), partsOf(b)];
  return one.word === other.word && (!one.package || !other.package || one.package === other.package);
}

export const byMember: KeyKind = {
  match: (use, providers) =>
    providers
      .filter(({ name }) => isSameMember(name, use.name))
      .map((provider) => ({ provider, isSure: true, shared: "telling" })),
};

const memberKey =
  (kind: string): NamedKey =>
  (role, name, place, detail = {}) =>
    keyRow({ role, kind, name: name ?? "{}", words: [name ? partsOf(name).word : UNKNOWN_WORD], detail }, place);

/** An RPC, such as `shop.Cart/Add`. */
export const grpcKey = memberKey(GRPC);
/** A field of a contract's message, such as `shop.Item.user_id`. */
export const messageFieldKey = memberKey(MESSAGE_FIELD);
