export { reviewHtml } from "./html.js";
export { MAX_MARKDOWN, reviewMarkdown } from "./markdown.js";
export { type WebUrls, webUrlOf } from "./permalinks.js";
export { reviewSarif } from "./sarif.js";
export { DEFAULT_LIST_LIMIT, reviewText, type TextOptions } from "./text.js";
