const MAX_SUMMARY = 160;

/** The first sentence of the first paragraph, on one line. A rule, as under a title, ends a paragraph. */
export function firstSentence(text: string): string {
  const prose = text.replace(/^[ \t]*([=~^*#-])\1{2,}[ \t\r]*$/gm, "").trim();
  const paragraph = (prose.split(/\n\s*\n|\n\s*@/, 1)[0] ?? "").replace(/\s+/g, " ").trim();
  const sentence = /^.*?(?:(?<!\b(?:e\.g|i\.e|vs|etc))[.!?](?= |$)|。)/.exec(paragraph)?.[0] ?? paragraph;
  const characters = [...sentence];
  return characters.length > MAX_SUMMARY ? `${characters.slice(0, MAX_SUMMARY - 1).join("")}…` : sentence;
}

const NOTICE =
  /\b(?:copyright|all rights reserved|licen[cs]ed (?:to|under)|spdx-licen[cs]e-identifier|subject to the terms)\b|©|^\W*(?:the )?\w+ licen[cs]e\b/i;

/** What a file's own doc comment says of it. Licence headers, and tags such as `@author`, say nothing. */
export function fileSummary(doc: string): string {
  const text = doc.replace(/^\s*@(?:file|fileoverview|description|brief|summary)\b/, "").trim();
  const sentence = firstSentence(text);
  return /^(?:@|(?:authors?:|created (?:by|on)) )/i.test(text) || NOTICE.test(sentence) ? "" : sentence;
}

const HEAD = 4000;
const FRONT_MATTER = /^---\n.*?\n---\n/s;

const headOf = (text: string): string => text.slice(0, HEAD).replace(/\r\n?/g, "\n");

/** The paragraphs of a document that have words, without their markup. A heading is a paragraph. */
const paragraphsOf = (head: string): string[] =>
  head
    .replace(FRONT_MATTER, "")
    .replace(/<!--.*?-->|```.*?```/gs, "")
    .replace(/^\.\. .*(\n[ \t]+.*)*|^([=~^*#-])\2{2,} *$/gm, "")
    .replace(/!\[[^\]\n]*\]\([^)\n]*\)|<[^<>]*>/g, "")
    .replace(/\[([^[\]\n]*)\]\([^)\n]*\)/g, "$1")
    .replace(/^[#=]+ +(.*)/gm, "\n$1\n")
    .split(/\n\s*\n/)
    .filter((paragraph) => /\p{L}/u.test(paragraph));

/** A document's title, or else its first sentence of prose. */
export function documentSummary(text: string): string {
  const head = headOf(text);
  const title = /^title: *["']?(.+?)["']? *$/m.exec(FRONT_MATTER.exec(head)?.[0] ?? "")?.[1];
  return firstSentence(title ?? paragraphsOf(head)[0] ?? "");
}

const WORDS_OF_A_SENTENCE = 6;

const isWhole = (sentence: string): boolean =>
  /^\p{L}.*[.!。…]$/u.test(sentence) && sentence.split(" ").length >= WORDS_OF_A_SENTENCE;

/** The first two sentences of each paragraph: a slogan of a few words may stand before the one that explains it. */
const openingsOf = (text: string): string[] =>
  paragraphsOf(headOf(text)).flatMap((paragraph) => {
    const prose = paragraph
      .replace(/[*`]|^> /gm, "")
      .replace(/\s+/g, " ")
      .trim();
    const first = firstSentence(prose);
    return [first, firstSentence(prose.slice(first.length))];
  });

/** A document's first whole sentence, or else its title. */
export const leadOf = (text: string): string => openingsOf(text).find(isWhole) ?? documentSummary(text);

/** The sentence near a document's start that says what one of these names is. */
export const definitionIn = (text: string, names: readonly string[]): string | undefined =>
  openingsOf(text).find((sentence) => {
    const subject = /^\W*(.+?)\W* is an? /.exec(sentence)?.[1]?.toLowerCase();
    return names.some((name) => name.toLowerCase() === subject);
  });
