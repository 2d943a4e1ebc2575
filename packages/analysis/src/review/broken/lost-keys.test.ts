import { grpcKey, type KeyRow, templateKey } from "@codereach/model";
import { expect, test } from "vitest";
import { at, keyStore, request, route } from "../../../../../test/support/keys.js";
import { impactOf } from "../../graph/impact/impact.js";
import { scopeOf } from "../../graph/targets/scope.js";
import { reviewChange } from "../review.js";

/** Reviews the change of repository `a` from one set of providers to another, with the same other rows on both sides. */
async function broken(before: KeyRow[], after: KeyRow[], ...others: KeyRow[]): Promise<string[]> {
  const { publish } = keyStore();
  const base = await publish([...before, ...others]);
  const head = await publish([...after, ...others], ["a:api"]);
  const review = await reviewChange(base, head, "a");
  return review.broken.map(({ user, certainty }) => `${user.id} ${certainty}`);
}

const USERS = [route("a:api", "GET /users/{id}")];

test("a lost route breaks its requests, and in another repository only possibly unless the host names it", async () => {
  const requests = [
    request("a:client", "GET /users/{}"),
    request("a:tests/gone", "GET /users/7", { isTestClient: true, expectsFailure: true }),
    request("b:guessed", "GET /users/7"),
    request("b:named", "GET http://a/users/7"),
  ];
  const expected = ["a:client CONVENTION", "b:named CONVENTION", "b:guessed POSSIBLE"];
  expect(await broken(USERS, [], ...requests)).toEqual(expected);
  expect(await broken(USERS, [route("a:api", "POST /users/{id}")], ...requests)).toEqual(expected);
});

test.each([
  ["a renamed parameter", [route("a:api", "GET /users/{name}")]],
  ["a new route", [...USERS, route("a:api", "GET /users/me")]],
  ["a move to another file", [route("a:other", "GET /users/{id}")]],
  ["a move to another application", [route("a:api", "GET /users/{id}", { application: "other" })]],
])("%s breaks nothing", async (_, after) => {
  expect(await broken(USERS, after, request("a:client", "GET /users/{}"))).toEqual([]);
});

test("a repaired client is not broken, and one that is newly written against the old route is", async () => {
  const after = [
    route("a:api", "GET /people/{id}"),
    request("a:client", "GET /people/{}"),
    request("a:new", "GET /users/7"),
  ];
  expect(await broken([...USERS, request("a:client", "GET /users/{}")], after)).toEqual(["a:new CONVENTION"]);
});

test("a request is not broken while another candidate serves it, and possibly where a hole might reach one", async () => {
  expect(await broken(USERS, [], request("a:client", "GET /users/{}"), route("b:api", "GET /users/{id}"))).toEqual([]);
  expect(await broken(USERS, [], request("a:client", "GET /users/{}"), route("a:me", "GET /users/me"))).toEqual([
    "a:client POSSIBLE",
  ]);
});

test("the contract is the truth, whatever its copies, its stubs and its server still hold", async () => {
  const rpc = (role: KeyRow["role"], id: string, detail = {}) => grpcKey(role, "shop.Cart/Add", at(id), detail);
  const rest = [
    rpc("use", "a:client", { service: "web" }),
    rpc("serve", "a:server", { service: "cart" }),
    rpc("declare", "a:stub", { generated: true }),
    rpc("declare", "a:copy", { service: "cart" }),
  ];
  expect(await broken([rpc("declare", "a:api")], [], ...rest)).toEqual(["a:client CONVENTION"]);
  expect(await broken([rpc("declare", "a:api")], [rpc("declare", "a:moved")], ...rest)).toEqual([]);
  expect(await broken([rpc("declare", "a:deleted")], [], ...rest)).toEqual([]);
  expect(await broken([rpc("declare", "a:api", { service: "mail" })], [], ...rest)).toEqual([]);
});

test("a file that is not code has uses, and is a target only then", async () => {
  const [page, view] = [templateKey("serve", "cart", at("a:cart.html")), templateKey("use", "cart", at("a:view"))];
  expect(await broken([page], [], view)).toEqual(["a:view CONVENTION"]);
  const scope = scopeOf(await keyStore().publish([page, view, templateKey("use", null, at("a:lost"))], ["a:notes.md"]));
  const { dependents, caveats } = await impactOf(scope, "cart.html");
  expect(dependents.map(({ symbol, certainty }) => `${symbol.id} ${certainty}`)).toEqual(["a:view CONVENTION"]);
  expect(caveats).toEqual([{ code: "UNKNOWN_KEYS", message: expect.stringContaining("lost:1") }]);
  expect((await impactOf(scope, "notes.md")).caveats[0]?.code).toBe("UNKNOWN_SYMBOL");
});

test("the keys of an old index are unknown, so none is lost", async () => {
  const { publish } = keyStore();
  const client = request("b:client", "GET http://a/users/7");
  const base = await publish([...USERS, client]);
  expect((await reviewChange(base, await publish([], ["a:api"], 1), "a")).broken).toEqual([]);
  expect((await reviewChange(base, await publish([], ["a:api"]), "a")).broken).toHaveLength(1);
});
