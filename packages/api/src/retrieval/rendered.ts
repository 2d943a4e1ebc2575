import type { Scope } from "@codereach/analysis";
import type { Rendering, SemanticSearch } from "@codereach/retrieval";
import { countTokens } from "@codereach/retrieval/tokens";
import { builder } from "../builder.js";
import { type Result, ResultRef, resultOf } from "../results.js";
import { SliceRef } from "../source.js";

declare module "../context.js" {
  interface Services {
    /** Present when embeddings are on. */
    semantic?: SemanticSearch;
  }
}

/** Retrieval loads with the first question that needs it. */
export const retrieval = (): Promise<typeof import("@codereach/retrieval")> => import("@codereach/retrieval");

/** An answer that has a text. It is made when asked for, since a list's own fields need no tokenizer. */
export interface Rendered extends Result {
  rendering(): Promise<Rendering>;
}

export const renderedOf = (scope: Scope, rendering: Rendering): Rendered => ({
  ...resultOf(scope, rendering.caveats),
  rendering: async () => rendering,
});

export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

export const budgetArgs = (defaultValue: number) =>
  builder.args((t) => ({
    budget: t.int({ defaultValue, description: "The most o200k_base tokens that `text` may take." }),
  }));

export const pathsArgs = builder.args((t) => ({
  paths: t.stringList({ description: "Globs that a file must match one of; one that starts with ! excludes files." }),
}));

export const RenderedRef = builder.interfaceRef<Rendered>("Rendered").implement({
  description: "An answer that is also a text for a model to read, within a budget.",
  interfaces: [ResultRef],
  fields: (t) => ({
    text: t.string({
      description: "Everything a model needs to read, line-numbered. The budget bounds this field.",
      resolve: async (answer) => (await answer.rendering()).text,
    }),
    tokens: t.int({
      description: "Length of text in o200k_base tokens.",
      resolve: async (answer) => countTokens((await answer.rendering()).text),
    }),
    slices: t.field({
      type: [SliceRef],
      description: "The source that text shows.",
      resolve: async (answer) => (await answer.rendering()).slices,
    }),
  }),
});
