import { checkBranch, checkUrl } from "@codereach/indexer/git/urls";
import { checkRepoName, isRepoName, messageOf } from "@codereach/model";
import { CONDITION_NAMES } from "@codereach/reports/review/fail-on";
import { z } from "zod";

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION = /^(\d+(?:\.\d+)?) ?(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:ours?)?|(d)(?:ays?)?)$/;

const text = z.string("needs one value.").trim().min(1, { error: "needs a value.", abort: true });

/** The check gives the value, or throws an error that says what is wrong. */
const checked = <T>(check: (value: string) => T) =>
  text.transform((value, context) => {
    try {
      return check(value);
    } catch (error) {
      context.addIssue({ code: "custom", message: `is not valid. ${messageOf(error)}` });
      return z.NEVER;
    }
  });

function wrong(advice: string): never {
  throw new Error(advice);
}

function truthOf(value: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(value)) return true;
  return /^(false|no|off)$/i.test(value) ? false : undefined;
}

const flag = checked((value) => truthOf(value) ?? wrong("Write true or false.")).default(false);

const listOf = <T extends z.ZodType>(item: T) =>
  z
    .preprocess(
      (value) => (typeof value === "string" ? [value] : value),
      z.array(item, "needs a value or a list.").min(1, "is an empty list. Add a value, or leave the key out."),
    )
    .default([]);

const lowerCase = text.toLowerCase();
const name = checked(checkRepoName).optional();
const branch = checked(checkBranch).optional();

const duration = checked((value) => {
  const [, amount, ...units] = DURATION.exec(value.toLowerCase()) ?? [];
  const milliseconds = Number(amount) * UNIT_MS[units.find(Boolean) as keyof typeof UNIT_MS];
  if (milliseconds >= UNIT_MS.s && milliseconds <= 365 * UNIT_MS.d) return Math.round(milliseconds);
  return wrong("Write a time from 1s to 365d, such as 15m or 6h.");
});

const webAddress = checked((value) => {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.origin;
  return wrong("Write an address like https://github.example.com, without a user or a password.");
});

export const FILE = z.strictObject({
  every: duration.default(UNIT_MS.h),
  repositories: z
    .array(z.unknown(), "needs a list, with a - before each entry.")
    .min(1, "lists nothing. Add an entry."),
});

/** How the pull requests are reviewed that an entry's `review` chooses. */
const REVIEW = {
  visible: listOf(
    checked((value) =>
      isRepoName(value.replaceAll("*", "a"))
        ? value
        : wrong("Write a repository's name, in which * stands for any text."),
    ),
  ),
  "fail-on": listOf(
    checked((value) =>
      CONDITION_NAMES.includes(value) ? value : wrong(`Write one of ${CONDITION_NAMES.join(", ")}, or a list of them.`),
    ),
  ),
};

/** Globs of names, for which true and false stand for all and none. */
const chosenNames = z.preprocess((value) => {
  const truth = typeof value === "string" ? truthOf(value.trim()) : undefined;
  if (truth === undefined) return value;
  return truth ? "*" : undefined;
}, listOf(text));

/** The keys of an entry that lists an owner's repositories. */
const OWNER = {
  host: webAddress.optional(),
  include: listOf(text),
  exclude: listOf(text),
  topics: listOf(lowerCase),
  visibility: listOf(
    checked((value) =>
      /^(public|private|internal)$/i.test(value) ? value.toLowerCase() : wrong("Write public, private or internal."),
    ),
  ),
  archived: flag,
  forks: flag,
  ssh: flag,
  prefix: checked((value) =>
    isRepoName(`${value}a`) ? value : wrong("Write the start of a name, such as acme/."),
  ).default(""),
  review: chosenNames.default([]),
  ...REVIEW,
};

/** Each kind of entry, by the key that marks it. */
export const ENTRIES = {
  url: z.strictObject({ url: checked(checkUrl), name, branch, review: flag, ...REVIEW }),
  folder: z.strictObject({ folder: text, name, branch }),
  github: z.strictObject({
    github: checked((value) =>
      /^\w[\w-]*$/.test(value) ? value : wrong("Write the organisation's name alone, and an address under `host`."),
    ),
    languages: listOf(lowerCase),
    ...OWNER,
  }),
  gitlab: z.strictObject({
    gitlab: checked((value) =>
      /^\w[\w.-]*(\/\w[\w.-]*)*$/.test(value)
        ? value
        : wrong("Write the group's path alone, and an address under `host`."),
    ),
    ...OWNER,
  }),
};

export type EntryKind = keyof typeof ENTRIES;
export type Entry<Kind extends EntryKind = EntryKind> = z.output<(typeof ENTRIES)[Kind]> & { line: number };
