export { planText } from "./text.js";
