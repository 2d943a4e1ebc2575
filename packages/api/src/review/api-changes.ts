import type { ApiChange } from "@codereach/analysis/review/index";
import { builder, describedEnum } from "../builder.js";
import { connectionOf } from "../connections.js";

const ApiChangeKindRef = describedEnum<ApiChange["change"]>("ApiChangeKind", "What happened to an endpoint.", {
  REMOVED: "It is gone.",
  CHANGED: "Its handler now answers at another path, method or name.",
  ADDED: "It is new.",
});

const ApiChangeRef = builder.objectRef<ApiChange>("ApiChange").implement({
  description: "A change that clients can see: to a route, an RPC, a subscription or a part of a contract.",
  fields: (t) => ({
    change: t.field({ type: ApiChangeKindRef, description: "What happened.", resolve: ({ change }) => change }),
    kind: t.exposeString("kind", { description: "HTTP, GRPC, TOPIC or another kind of key, in upper case." }),
    name: t.exposeString("name", { description: "Such as `GET /users/{id}`." }),
    formerName: t.exposeString("formerName", { nullable: true, description: "The name before, if it changed." }),
    service: t.exposeString("service", { description: "The service that it lies in." }),
    isContract: t.exposeBoolean("isContract", {
      description: "Whether a contract declares it, and no code serves it there.",
    }),
    path: t.exposeString("path", { description: "The file that names it; in the base if it is gone." }),
    line: t.exposeInt("line", { description: "The line in that file." }),
  }),
});

export const ApiChangeConnectionRef = connectionOf(ApiChangeRef);
