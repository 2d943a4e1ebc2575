export * from "./caveats.js";
export * from "./style.js";
