import { lookUpFiles } from "@codereach/analysis";
import { type Caveat, listSome } from "@codereach/model";
import { grep } from "@codereach/retrieval";
import { isAskingWord } from "./asking-words.js";
import type { Asking } from "./route-context.js";
import { parsePhrase } from "./terms.js";

const ASKS_FOR_TESTS = /^(?:\S+ ){0,3}tests? (?:for|of|about|that \w+|cover|check|exercise) (.{1,60})$/i;
const ASKS_IF_ANY = /^(?:(?:is|are) there|does any\w+ \w+|do we \w+) (.{1,60})$/i;
const MAX_WORDS = 3;

/**
 * A search always finds something. Where a request asks whether there is a test or any code for a topic, the answer must
 * say which of its words no such file has.
 */
export async function absentWords({ scope: { results } }: Asking, head: string): Promise<Caveat[]> {
  const ofTests = ASKS_FOR_TESTS.exec(head)?.[1];
  const topic = ofTests ?? ASKS_IF_ANY.exec(head)?.[1];
  if (topic === undefined) return [];
  const { terms } = parsePhrase(`the ${topic}`);
  const names = terms.filter(({ shape }) => shape === "name");
  const telling = names.length > 0 ? names : terms.filter(({ shape, text }) => shape === "word" && !isAskingWord(text));
  const lacking: string[] = [];
  const probed = telling.slice(0, MAX_WORDS);
  for (const { text } of probed) {
    const stem = text.replace(/(?<=\w{4})(?:ing|ed|s)$/, "");
    const { matches, complete } = await grep(results, { pattern: stem, ignoreCase: true });
    const fileAt = await lookUpFiles(results, new Set(matches.map(({ file }) => file)));
    if (complete && !matches.some(({ file }) => !ofTests || fileAt(file).role === "TEST")) lacking.push(`"${text}"`);
  }
  const inference = lacking.length === probed.length ? `, so there may be no such ${ofTests ? "test" : "code"}` : "";
  const message = `No ${ofTests ? "test " : ""}file has ${listSome(lacking)} in it${inference}.`;
  return lacking.length > 0 ? [{ code: "NO_MATCH", message }] : [];
}
