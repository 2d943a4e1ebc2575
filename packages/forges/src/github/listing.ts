import { z } from "zod";
import type { Forge, ListedRepository } from "../port.js";
import { RestClient, remoteUrl } from "../rest-client.js";
import { loginOf, signIn } from "./app.js";

const REPOSITORIES = z.array(
  z
    .object({
      name: z.string(),
      clone_url: remoteUrl,
      ssh_url: remoteUrl.nullish(),
      size: z.number().nullish(),
      private: z.boolean().nullish(),
      visibility: z.string().nullish(),
      language: z.string().nullish(),
      topics: z.array(z.string()).nullish(),
      archived: z.boolean().nullish(),
      disabled: z.boolean().nullish(),
      fork: z.boolean().nullish(),
    })
    .transform(
      (it): ListedRepository => ({
        name: it.name,
        cloneUrl: it.clone_url,
        sshUrl: it.ssh_url ?? null,
        visibility: it.visibility ?? (it.private ? "private" : "public"),
        language: it.language ?? null,
        topics: it.topics ?? [],
        archived: Boolean(it.archived),
        disabled: Boolean(it.disabled),
        fork: Boolean(it.fork),
        mayBeEmpty: it.size === 0,
      }),
    ),
);

const PAGE = {
  schema: REPOSITORIES.or(z.object({ repositories: REPOSITORIES }).transform((it) => it.repositories)),
  what: "a list of repositories",
  missing: "there is no such organisation or account. Check its name and the host.",
};

/** Oldest first, so that a repository that is created or renamed meanwhile moves no other to a page already read. */
const ORDER = "sort=created&direction=asc&per_page=100";

export const list: Forge["list"] = async (given, owner, options) => {
  const access = await signIn(given, owner, options);
  const client = new RestClient(access, options);
  let publicOnly = access.token === null;
  let first = await client.send(
    "GET",
    access.bot ? "/installation/repositories?per_page=100" : `/orgs/${owner}/repos?type=all&${ORDER}`,
  );
  if (first.status === 404) {
    // A personal account's private repositories are listed only to itself.
    publicOnly ||= (await loginOf(client))?.toLowerCase() !== owner.toLowerCase();
    first = await client.send("GET", `${publicOnly ? `/users/${owner}` : "/user"}/repos?type=owner&${ORDER}`);
  }
  const found = new Map<string, ListedRepository>();
  for await (const repository of client.items(first, PAGE)) found.set(repository.name, repository);
  return { publicOnly, repositories: [...found.values()] };
};
