import { type EditRules, type Parameter, splitList } from "@codereach/model";

const RECEIVER = /^&?\s*(?:mut\s+)?self\b/;

function parameterOf(item: string): Parameter {
  const [, pattern = "", type] = /^(?:mut\s+)?(.*?)\s*(?<!:):(?!:)\s*(.*)$/s.exec(item) ?? [];
  return { name: /^\w+$/.test(pattern) ? pattern : "", type };
}

/** The quote of a lifetime would be read as the start of a string. */
const withoutLifetimes = (signature: string): string => signature.replace(/'\w+/g, (it) => " ".repeat(it.length));

export const edits: EditRules = {
  readParameters: (signature, open) =>
    splitList(withoutLifetimes(signature), open, true)
      ?.filter((item) => !RECEIVER.test(item))
      .map(parameterOf) ?? null,
  afterMemberKey: /^(:(?!:)|\()/,
  bareKeys: true,
  // A shorthand is a field and a local at once. No other name is followed into a key.
  keys: {
    pair: (key, value) => `${key}: ${value}`,
    makesKey: () => false,
    isWrittenAsKey: () => true,
    readsModule: () => true,
  },
};
