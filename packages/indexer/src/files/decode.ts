/** With more to choose from, detection mistakes source that has only a few characters beyond ASCII. */
const ENCODINGS = ["ascii", "utf-8", "utf-16", "cp1252", "cp932"];
const SAMPLE_CHARACTERS = 8000;

/** Text has few control characters besides white space and the escape that colours logs. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const controls = sample.match(/(?![\t-\r\u0080-\u009f]|.\[[\d;]*[A-Za-z])\p{Cc}/gu)?.length ?? 0;
  return controls / Math.max(sample.length, 100) > (sample.includes("\0") ? 0.01 : 0.05);
}

/** A file's text, without a byte order mark and with its own line ends; null when the file is binary. */
export async function decode(file: Buffer): Promise<string | null> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  const { encoding } = chardet.detect(file, { includeEncodings: ENCODINGS, maxBytes: file.length + 1 });
  // The library names no encoding for a coloured log, or for source that starts like an image, such as "BMI = 1".
  const text = iconv.decode(file, encoding ?? "utf-8");
  // The round trip replaces lone surrogates, which no store could give back as they were.
  return isBinary(text) ? null : Buffer.from(text).toString();
}
