export { reviewHtml } from "./html.js";
export { MAX_MARKDOWN, reviewMarkdown } from "./markdown.js";
export { webUrlOf } from "./permalinks.js";
export { reviewSarif } from "./sarif.js";
export { reviewText } from "./text.js";
