import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decode } from "./decode.js";

const WORLD = "const grüße = '日本語 😀';\r\nexport { grüße };";
const LATIN = "// café – 5 €\nconst a = 1;\n";

test.each([
  ["utf-8", true],
  ["utf-8", false],
  ["utf-16le", true],
  ["utf-16be", true],
])("%s (byte order mark: %s) gives the text as written", async (encoding, addBOM) => {
  expect(await decode(iconv.encode(WORLD, encoding, { addBOM }))).toBe(WORLD);
});

test.each([
  ["windows-1252", LATIN],
  ["shift_jis", "# coding=shift_jis\r\n名前 = 1\r\n"],
  ["latin1", "# -*- coding: latin-1 -*-\nété = 1\n"],
  ["windows-1252", "# coding: no-such-encoding\nété = 1\n"],
  ["windows-1252", "# coding: utf-8\nété = 1\n"],
  ["utf-8", "# coding: latin-1\nété = 1\n"],
])("%s is read by its bytes, whatever it declares", async (encoding, text) => {
  expect(await decode(iconv.encode(text, encoding))).toBe(text);
});

test.each([
  ["utf-8", "é"],
  ["utf-8", "a — b ©"],
  ["windows-1252", "Müller"],
  ["shift_jis", "合計金額を計算して、税込みの価格を返す。"],
])("%s is read rightly where only a comment says %s", async (encoding, comment) => {
  for (const lines of [20, 10_000]) {
    const text = `${"use(separator);\n".repeat(lines)}// ${comment}\nuse("\\n");\n`;
    expect((await decode(iconv.encode(text, encoding)))?.slice(-60)).toBe(text.slice(-60));
  }
});

test("source that starts like a binary format is text", async () => {
  for (const text of ["BMI_LIMIT = 25 # kg/m²\n", "MZ = 1\n"]) expect(await decode(Buffer.from(text))).toBe(text);
});

test("empty files, coloured logs and source with a stray zero are text", async () => {
  for (const text of [
    "",
    "\x1b[31mno\x1b[0m\n".repeat(50),
    `const separator = "\0";\n${"use(separator);\n".repeat(20)}`,
  ]) {
    expect(await decode(Buffer.from(text))).toBe(text);
  }
});

test("images, zeros and tables of small numbers are binary", async () => {
  const png = Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489", "hex");
  const numbers = Buffer.from(Uint16Array.from({ length: 200 }, (_, index) => index % 40).buffer);
  for (const bytes of [png, Buffer.alloc(64), Buffer.from([0, 1, 2]), numbers]) expect(await decode(bytes)).toBeNull();
});
