const MAX_SUMMARY = 160;

/** The first sentence of the first paragraph, on one line. A rule, as under a title, ends a paragraph. */
export function firstSentence(text: string): string {
  const prose = text.replace(/^[ \t]*([=~^*#-])\1{2,}[ \t\r]*$/gm, "").trim();
  const paragraph = (prose.split(/\n\s*\n|\n\s*@/, 1)[0] ?? "").replace(/\s+/g, " ").trim();
  const sentence = /^.*?(?:(?<!\b(?:e\.g|i\.e|vs|etc))[.!?](?= |$)|。)/.exec(paragraph)?.[0] ?? paragraph;
  const characters = [...sentence];
  return characters.length > MAX_SUMMARY ? `${characters.slice(0, MAX_SUMMARY - 1).join("")}…` : sentence;
}

/** A document's title, or else its first sentence of prose. */
export function documentSummary(text: string): string {
  const head = text.slice(0, 4000).replace(/\r\n?/g, "\n");
  const [frontMatter = ""] = /^---\n.*?\n---\n/s.exec(head) ?? [];
  const title = /^title: *["']?(.+?)["']? *$/m.exec(frontMatter)?.[1];
  if (title) return firstSentence(title);
  const prose = head
    .slice(frontMatter.length)
    .replace(/<!--.*?-->|```.*?```/gs, "")
    .replace(/^\.\. .*(\n[ \t]+.*)*|^([=~^*#-])\2{2,} *$/gm, "")
    .replace(/!\[[^\]\n]*\]\([^)\n]*\)|<[^<>]*>/g, "")
    .replace(/\[([^[\]\n]*)\]\([^)\n]*\)/g, "$1")
    .replace(/^[#=]+ +(.*)/gm, "\n$1\n");
  return firstSentence(prose.split(/\n\s*\n/).find((paragraph) => /\p{L}/u.test(paragraph)) ?? "");
}
