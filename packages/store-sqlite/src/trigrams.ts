const FIRST = 0x20;
const PRINTABLE = 95;
const TRIGRAMS = PRINTABLE ** 3;
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
const BASE = DIGITS.length;
const TOKEN_LENGTH = 4;

/** By trigram; all zero between calls. */
const seen = new Uint8Array(TRIGRAMS);

/** Only printable ASCII, whose case every engine folds alike: fewer trigrams can only widen a search. */
function distinctTrigrams(text: string): number[] {
  const found: number[] = [];
  let [first, second, run] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const letter = text.charCodeAt(at) - FIRST;
    run = letter >= 0 && letter < PRINTABLE ? run + 1 : 0;
    const trigram = (first * PRINTABLE + second) * PRINTABLE + letter;
    first = second;
    second = letter;
    if (run < 3 || seen[trigram]) continue;
    seen[trigram] = 1;
    found.push(trigram);
  }
  for (const each of found) seen[each] = 0;
  return found;
}

/**
 * Each trigram of a text once, as words with a space after each. They are part of the stored format.
 * FTS5's own trigram tokenizer would hash every repeat, which took a tenth of a full index.
 */
export function trigramWords(text: string): string {
  // The long s and the Kelvin sign match ASCII letters when case is ignored. Lower case takes care of the second.
  const trigrams = distinctTrigrams(text.toLowerCase().replaceAll("\u017f", "s"));
  const words = Buffer.alloc(trigrams.length * (TOKEN_LENGTH + 1), " ");
  let at = 0;
  for (let rest of trigrams) {
    for (let digit = 0; digit < TOKEN_LENGTH; digit++) {
      words[at++] = DIGITS.charCodeAt(rest % BASE);
      rest = (rest / BASE) | 0;
    }
    at++;
  }
  return words.toString("latin1");
}
