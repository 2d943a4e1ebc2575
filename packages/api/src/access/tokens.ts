import { builder } from "../builder.js";

export interface Token {
  id: string;
  name: string;
  admin: boolean;
  /** Names, in which `*` stands for any text. Empty for an administrator, who reads everything. */
  repos: string[];
  /** ISO 8601. */
  createdAt: string;
  expiresAt: string | null;
}

export interface TokenRequest {
  name: string;
  admin?: boolean | null;
  repos?: readonly string[] | null;
  days?: number | null;
}

export interface NewToken {
  token: Token;
  secret: string;
}

export interface Tokens {
  create(request: TokenRequest): Promise<NewToken>;
  /** Sorted by name. */
  list(): Promise<Token[]>;
  revoke(nameOrId: string): Promise<Token>;
}

declare module "../context.js" {
  interface Services {
    tokens: Tokens;
  }
}

const TokenRef = builder.objectRef<Token>("AccessToken").implement({
  description: "What the holder of a token may do.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Not secret. The gateway's log gives it for each request." }),
    name: t.exposeString("name", { description: "Who or what holds it." }),
    admin: t.exposeBoolean("admin", { description: "Whether it reads everything, indexes, and manages tokens." }),
    repos: t.exposeStringList("repos", { description: "What it reads, unless it administers. `*` is any text." }),
    createdAt: t.exposeString("createdAt", { description: "In ISO 8601." }),
    expiresAt: t.exposeString("expiresAt", { nullable: true, description: "In ISO 8601; null for never." }),
  }),
});

const NewTokenRef = builder.objectRef<NewToken>("NewAccessToken").implement({
  description: "A token that was just created.",
  fields: (t) => ({
    token: t.field({ type: TokenRef, description: "What it may do.", resolve: ({ token }) => token }),
    secret: t.exposeString("secret", { description: "The bearer token. Only its hash is kept, so it is shown once." }),
  }),
});

builder.queryField("tokens", (t) =>
  t.field({
    type: [TokenRef],
    description: "The stored tokens, by name. For administrators.",
    resolve: (_, __, { services }) => services.tokens.list(),
  }),
);

builder.mutationFields((t) => ({
  createToken: t.field({
    type: NewTokenRef,
    description: "Creates a token that either reads some repositories or administers. For administrators.",
    args: {
      name: t.arg.string({ required: true, description: "Who or what will hold it." }),
      repos: t.arg.stringList({ description: "The repositories that it reads. `*` stands for any text." }),
      admin: t.arg.boolean({ description: "It reads everything, indexes, and manages tokens." }),
      days: t.arg.int({ description: "It expires after this many days; by default never." }),
    },
    resolve: (_, args, { services }) => services.tokens.create(args),
  }),
  revokeToken: t.field({
    type: TokenRef,
    description: "Ends a token at once, on every gateway. For administrators.",
    args: { name: t.arg.string({ required: true, description: "Its name or its id." }) },
    resolve: (_, { name }, { services }) => services.tokens.revoke(name),
  }),
}));
