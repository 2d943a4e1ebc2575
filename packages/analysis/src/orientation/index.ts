export * from "./history.js";
export * from "./hotspots.js";
export * from "./overview.js";
export * from "./ownership.js";
