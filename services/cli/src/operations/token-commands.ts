import { CodereachError } from "@codereach/model";
import { CreateTokenDocument, RevokeTokenDocument, type TokenFragment, TokensDocument } from "@codereach/operations";
import { forStdout, print, printJson, tell } from "../terminal.js";
import { type ConnectionOptions, withConnection } from "./connection.js";

type Options = ConnectionOptions & { json?: boolean };

const rightsOf = ({ admin, repos, expiresAt }: TokenFragment): string =>
  (admin ? "administers" : `reads ${repos.join(", ")}`) + (expiresAt ? ` until ${expiresAt.slice(0, 10)}` : "");

export function runCreateToken(
  name: string,
  options: Options & { read?: string[]; admin?: boolean; days?: number },
): Promise<void> {
  const { read: repos, admin, days } = options;
  if (Boolean(admin) === Boolean(repos)) throw new CodereachError("BAD_INPUT", "Give either --read REPOS or --admin.");
  return withConnection(options, async (connection) => {
    const variables = { name, repos, admin, days };
    const data = await connection.request(CreateTokenDocument, variables);
    if (options.json) return printJson(data);
    tell(`Created ${name}, which ${rightsOf(data.createToken.token)}. Keep this; it is not shown again.`);
    await print(data.createToken.secret);
  });
}

export function runListTokens(options: Options): Promise<void> {
  return withConnection(options, async (connection) => {
    const data = await connection.request(TokensDocument, {});
    if (options.json) return printJson(data);
    const { tokens } = forStdout(data);
    const width = Math.max(...tokens.map(({ name }) => name.length));
    const lines = tokens.map((it) =>
      [it.name.padEnd(width), it.id, it.createdAt.slice(0, 10), rightsOf(it)].join("  "),
    );
    await print(lines.join("\n") || "No token is stored. `codereach token create` makes one.");
  });
}

export function runRevokeToken(name: string, options: Options): Promise<void> {
  return withConnection(options, async (connection) => {
    const data = await connection.request(RevokeTokenDocument, { name });
    await (options.json ? printJson(data) : print(`Revoked ${forStdout(data).revokeToken.name}.`));
  });
}
