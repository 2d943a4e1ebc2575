import { z } from "zod";
import type { Forge, ListedRepository } from "../port.js";
import { RestClient, remoteUrl } from "../rest-client.js";

const PAGE = {
  schema: z.array(
    z.object({
      path_with_namespace: z.string(),
      http_url_to_repo: remoteUrl,
      ssh_url_to_repo: remoteUrl.nullish(),
      // Without a token, a project has none of the fields below but its topics.
      visibility: z.string().nullish(),
      topics: z.array(z.string()).nullish(),
      archived: z.boolean().nullish(),
      empty_repo: z.boolean().nullish(),
      repository_access_level: z.string().nullish(),
      forked_from_project: z.object({}).nullish(),
    }),
  ),
  what: "a list of projects",
  missing: "there is no such group or account, or the token cannot see it. Check its path and the host.",
};

/** Oldest first, so that a project that is created meanwhile moves no other to a page already read. */
const ORDER = "order_by=id&sort=asc&per_page=100";

export const list: Forge["list"] = async (access, owner, options) => {
  const client = new RestClient(access, options);
  const id = encodeURIComponent(owner);
  let first = await client.send("GET", `/groups/${id}/projects?include_subgroups=true&with_shared=false&${ORDER}`);
  if (first.status === 404) first = await client.send("GET", `/users/${id}/projects?${ORDER}`);
  const found = new Map<string, ListedRepository>();
  for await (const it of client.items(first, PAGE)) {
    found.set(it.path_with_namespace, {
      name: it.path_with_namespace.split("/").slice(owner.split("/").length).join("/"),
      cloneUrl: it.http_url_to_repo,
      sshUrl: it.ssh_url_to_repo ?? null,
      visibility: it.visibility ?? "public",
      language: null,
      topics: it.topics ?? [],
      archived: Boolean(it.archived),
      disabled: it.repository_access_level === "disabled",
      fork: Boolean(it.forked_from_project),
      mayBeEmpty: it.empty_repo ?? true,
    });
  }
  return { publicOnly: access.token === null, repositories: [...found.values()] };
};
