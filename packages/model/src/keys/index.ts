export * from "./holes.js";
export * from "./http/requests.js";
export * from "./http/routes.js";
export * from "./join.js";
export * from "./kind.js";
export * from "./links.js";
export * from "./named.js";
export * from "./rows.js";
