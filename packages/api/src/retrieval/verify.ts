import type { Graph } from "@codereach/model";
import type { CheckedCitation, CheckedClaim, CitationStatus } from "@codereach/retrieval";
import { checkBudget } from "@codereach/retrieval/tokens";
import { builder, describedEnum } from "../builder.js";
import { ResultRef, resultOf, viewCaveats } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";
import { SiteRef, SliceRef, siteNode } from "../source.js";
import { SymbolRef, symbolNode } from "../symbols.js";
import { budgetArgs, once, type Rendered, RenderedRef, retrieval } from "./rendered.js";

const VERIFY_BUDGET = 2000;

const CitationStatusRef = describedEnum<CitationStatus>("CitationStatus", "What became of a citation.", {
  VERIFIED: "The lines exist, and the name or quote beside the citation is there.",
  EXISTS: "The lines exist, and nothing beside the citation could be checked.",
  MOVED: "False: the name or quote is elsewhere in the file.",
  MISMATCH: "False: the name or quote is not in the file.",
  NO_SUCH_LINE: "False: the file has no such lines.",
  NO_SUCH_FILE: "False: no such file is indexed.",
  AMBIGUOUS: "Not checked: the path could mean several files.",
  UNREADABLE: "Not checked: the file exists, but its text is not in the index.",
});

const ClaimKindRef = describedEnum<CheckedClaim["kind"]>("ClaimKind", "What stands beside a citation.", {
  NAME: "An identifier, which may also name the declaration around the lines.",
  QUOTE: "Source text, compared without its layout.",
});

const ClaimRef = builder.objectRef<CheckedClaim>("Claim").implement({
  description: "A name or a quote beside a citation.",
  fields: (t) => ({
    kind: t.field({ type: ClaimKindRef, description: "Which of the two it is.", resolve: (claim) => claim.kind }),
    text: t.exposeString("text", { description: "As written." }),
    found: t.exposeBoolean("found", { description: "Whether it is at the cited lines." }),
    line: t.exposeInt("line", { nullable: true, description: "Where it is in the file; null when nowhere." }),
  }),
});

type CitationNode = CheckedCitation & { graph: Graph };

const CitationRef = builder.objectRef<CitationNode>("Citation").implement({
  description: "One path:line of the text, checked.",
  fields: (t) => ({
    cited: t.exposeString("cited", { description: "As written." }),
    path: t.exposeString("path", { description: "The path as cited." }),
    startLine: t.exposeInt("startLine", { description: "The first line cited." }),
    endLine: t.exposeInt("endLine", { description: "The last line cited." }),
    status: t.field({ type: CitationStatusRef, description: "The verdict.", resolve: (it) => it.status }),
    message: t.exposeString("message", { description: "What was found, in a sentence." }),
    claims: t.field({
      type: [ClaimRef],
      description: "What stands beside it, nearest first.",
      resolve: (it) => it.claims,
    }),
    source: t.field({
      type: SliceRef,
      nullable: true,
      description: "What is on the cited lines, up to 20 of them.",
      resolve: (it) => it.source,
    }),
    symbol: t.field({
      type: SymbolRef,
      nullable: true,
      description: "The declaration around the first cited line.",
      resolve: ({ graph, symbol }) => symbol && symbolNode(graph, symbol),
    }),
    correction: t.field({
      type: SiteRef,
      nullable: true,
      description: "The line that a false citation seems to mean.",
      resolve: ({ graph, correction }) =>
        correction && siteNode(graph, correction, { line: correction.line, column: 1 }),
    }),
  }),
});

type VerificationNode = Rendered & { citations: CitationNode[]; falseCount: number };

const VerificationRef = builder.objectRef<VerificationNode>("Verification").implement({
  description: "The citations of a text, checked.",
  interfaces: [ResultRef, RenderedRef],
  fields: (t) => ({
    falseCount: t.exposeInt("falseCount", { description: "How many citations are false." }),
    citations: t.field({ type: [CitationRef], description: "In order, at most 500.", resolve: (it) => it.citations }),
  }),
});

builder.queryField("verifyCitations", (t) =>
  t.field({
    type: VerificationRef,
    description: "Checks each path:line in prose: that it exists, and that the names and quotes beside it are there.",
    args: {
      text: t.arg.string({
        required: true,
        description: "Prose with citations such as PATH:12 or PATH:12-30.",
      }),
      ...scopeArgs,
      ...budgetArgs(VERIFY_BUDGET),
    },
    resolve: async (_, args, context, info) => {
      const budget = checkBudget(args.budget ?? VERIFY_BUDGET);
      const scope = await openScope(context, args, info);
      const { isFalse, renderVerification, verifyCitations } = await retrieval();
      const found = await verifyCitations(scope.results, args.text);
      const caveats = [...found.caveats, ...viewCaveats(scope.results)];
      return {
        ...resultOf(scope, caveats),
        citations: found.citations.map((citation) => ({ ...citation, graph: scope.graph })),
        falseCount: found.citations.filter(isFalse).length,
        rendering: once(() => renderVerification(found.citations, { budget, caveats })),
      };
    },
  }),
);
