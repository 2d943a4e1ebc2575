import {
  type ErrorData,
  type FileProblem,
  LANGUAGE_SUPPORT,
  type LanguageTotal,
  PROBLEM_CODES,
  type ProblemCode,
  type Totals,
} from "@codereach/model";
import { builder, describedEnum } from "../builder.js";

export const FailureRef = builder.objectRef<ErrorData>("Failure").implement({
  description: "Why some work failed.",
  fields: (t) => ({
    code: t.exposeString("code", { description: "One of the codes that errors have." }),
    message: t.exposeString("message", { description: "The cause, and the next step." }),
  }),
});

export const ProblemFileRef = builder.objectRef<{ path: string } & FileProblem>("ProblemFile").implement({
  description: "A file that was skipped, or only partly understood.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "Relative to the repository's root." }),
    code: t.exposeString("code", { description: "The kind of problem, such as BINARY, OVERSIZED or SYNTAX." }),
    message: t.exposeString("message", { description: "The reason, in words." }),
  }),
});

const ProblemCountRef = builder.objectRef<{ code: ProblemCode; files: number }>("ProblemCount").implement({
  description: "How many files have one kind of problem.",
  fields: (t) => ({
    code: t.exposeString("code", { description: "The kind of problem." }),
    files: t.exposeInt("files", { description: "How many files have it." }),
  }),
});

const LanguageSupportRef = describedEnum("LanguageSupport", "How much of a language is understood.", LANGUAGE_SUPPORT);

const LanguageTotalRef = builder.objectRef<LanguageTotal>("LanguageTotal").implement({
  description: "How much source of one language there is, generated files aside.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "As people write it." }),
    support: t.expose("support", { type: LanguageSupportRef, description: "How much of it is understood." }),
    files: t.exposeInt("files", { description: "How many files are written in it." }),
    lines: t.exposeInt("lines", { description: "How many lines those have." }),
  }),
});

export const TotalsRef = builder.objectRef<Totals>("IndexTotals").implement({
  description: "The size of one state of a repository.",
  fields: (t) => ({
    files: t.exposeInt("files", { description: "Every file, skipped ones included." }),
    codeFiles: t.exposeInt("codeFiles", { description: "Files in a supported language." }),
    symbols: t.exposeInt("symbols", { description: "Declarations and test cases." }),
    resolvedCalls: t.exposeInt("resolvedCalls", { description: "Calls proven to reach a symbol of the repository." }),
    externalCalls: t.exposeInt("externalCalls", { description: "Calls into a library or another repository." }),
    unresolvedCalls: t.exposeInt("unresolvedCalls", { description: "Calls whose target could not be proven." }),
    languages: t.field({
      type: [LanguageTotalRef],
      description: "The language with the most lines first. Empty for an index that the first release made.",
      resolve: ({ languages }) => languages ?? [],
    }),
    problems: t.field({
      type: [ProblemCountRef],
      description: "Files that were skipped or only partly understood, by reason.",
      resolve: ({ problems }) =>
        PROBLEM_CODES.map((code) => ({ code, files: problems[code] ?? 0 })).filter(({ files }) => files > 0),
    }),
  }),
});
