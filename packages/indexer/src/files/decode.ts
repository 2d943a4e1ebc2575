import { isUtf8 } from "node:buffer";

const MARKS: [encoding: string, mark: Buffer][] = [
  ["utf-32le", Buffer.from([0xff, 0xfe, 0, 0])],
  ["utf-32be", Buffer.from([0, 0, 0xfe, 0xff])],
  ["utf-16le", Buffer.from([0xff, 0xfe])],
  ["utf-16be", Buffer.from([0xfe, 0xff])],
];
const UTF8_MARK = Buffer.from([0xef, 0xbb, 0xbf]);
const SAMPLE_BYTES = 8000;

/** Python's and editors' comments, XML, HTML and CSS. */
const DECLARATIONS = [
  /^(?:.*\r?\n)?[ \t\f]*(?:#|\/\/|\/\*).*?coding[:=][ \t]*([\w.-]+)/,
  /^<\?xml[^>]*\sencoding=["']([\w.-]+)/,
  /<meta[^>]*charset=["']?([\w.-]+)/i,
  /^@charset "([\w.-]+)"/,
];

/** UTF-16 without a mark shows in mostly Latin text as a zero in every other byte. */
function unmarkedUtf16(sample: Buffer): string | undefined {
  if (sample.length % 2 === 1) return undefined;
  let even = 0;
  let odd = 0;
  for (let at = sample.indexOf(0); at >= 0; at = sample.indexOf(0, at + 1)) {
    if (at % 2 === 0) even++;
    else odd++;
  }
  if (Math.max(even, odd) < sample.length / 5 || Math.min(even, odd) > Math.max(even, odd) / 10) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** Text has few control characters besides white space and the escape that colours logs. */
function controlShare(text: string): number {
  const sample = text.slice(0, SAMPLE_BYTES);
  return (
    (sample.match(/(?![\t-\r\u0080-\u009f]|.\[[\d;]*[A-Za-z])\p{Cc}/gu)?.length ?? 0) / Math.max(sample.length, 100)
  );
}

/** UTF-8 with a few damaged bytes, as opposed to another encoding. */
function isMostlyUtf8(text: string): boolean {
  const beyondAscii = text.match(/\P{ASCII}/gu) ?? [];
  return beyondAscii.filter((char) => char === "\ufffd").length * 4 <= beyondAscii.length;
}

async function convert(bytes: Buffer, encodings: readonly (string | undefined)[]): Promise<string> {
  const { default: iconv } = await import("iconv-lite");
  const encoding = encodings.find((name) => name !== undefined && iconv.encodingExists(name)) ?? "windows-1252";
  // The round trip replaces lone surrogates, which no store could give back as they were.
  return Buffer.from(iconv.decode(bytes, encoding)).toString();
}

function decodeNarrow(bytes: Buffer): string | Promise<string> {
  const lenient = bytes.toString();
  // Valid UTF-8 wins over a declaration, which editors leave behind when they convert a file.
  if (isUtf8(bytes)) return lenient;
  const head = bytes.toString("latin1", 0, 1024);
  const declared = DECLARATIONS.map((pattern) => pattern.exec(head)?.[1]).find(Boolean);
  if (declared && !/^(utf|ucs|(us-)?ascii|base64|hex|binary)/i.test(declared)) {
    return convert(bytes, [declared.replace(/-(unix|dos|mac)$/, "")]);
  }
  return isMostlyUtf8(lenient) ? lenient : convert(bytes, []);
}

/** A file's text, without a byte order mark and with its own line ends; null when the file is binary. */
export async function decode(file: Buffer): Promise<string | null> {
  const sample = file.subarray(0, SAMPLE_BYTES);
  const startsWith = (mark: Buffer): boolean => mark.equals(file.subarray(0, mark.length));
  const hasZero = sample.includes(0);
  const wide = MARKS.find(([, mark]) => startsWith(mark))?.[0] ?? (hasZero ? unmarkedUtf16(sample) : undefined);
  if (wide === undefined && hasZero && !isUtf8(file)) return null;
  const text = await (wide ? convert(file, [wide]) : decodeNarrow(file.subarray(startsWith(UTF8_MARK) ? 3 : 0)));
  return controlShare(text) > (hasZero ? 0.01 : 0.05) ? null : text;
}
