import { CodereachError, faultOf } from "@codereach/model";

export const EXIT = { done: 0, finding: 1, wrongUse: 2, failure: 3 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

export const statusOf = (error: unknown): ExitStatus =>
  error instanceof CodereachError && faultOf(error.code) === "caller" ? EXIT.wrongUse : EXIT.failure;
