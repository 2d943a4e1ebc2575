import type { Framework } from "../framework.js";
import { deriveClients } from "./clients.js";
import { ktorNames } from "./library.js";
import { deriveRoutes, handlersIn } from "./routes.js";

export const ktor: Framework = {
  ...ktorNames,
  derive(project) {
    const handlers = handlersIn(project.program);
    deriveRoutes(project, handlers);
    deriveClients(project, handlers);
  },
};
