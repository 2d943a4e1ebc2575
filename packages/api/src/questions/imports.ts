import { type Imports, importersOf, importsOf, withProviders } from "@codereach/analysis";
import { usesChart } from "@codereach/reports/charts";
import { builder } from "../builder.js";
import { pageArgs } from "../connections.js";
import { openScope, scopeArgs } from "../scope.js";
import { ABOUT_AREA, type Answered, answered, MERMAID } from "./lookup.js";
import { pageOfUses, USE_ORDER, UseConnectionRef } from "./uses.js";

const ImportListRef = builder.objectRef<Answered<Imports>>("ImportList").implement({
  description: "The imports that leave a file or a folder, or enter it.",
  interfaces: ABOUT_AREA,
  fields: (t) => ({
    uses: t.field({ type: UseConnectionRef, description: USE_ORDER, args: pageArgs, resolve: pageOfUses }),
    mermaid: t.string({ description: MERMAID, resolve: ({ uses }) => usesChart(uses) }),
  }),
});

const QUESTIONS = [
  ["imports", importsOf, "What a file imports, or what a folder imports from outside itself."],
  ["importers", importersOf, "Who imports a file, or anything in a folder from outside it."],
] as const;

for (const [name, ask, description] of QUESTIONS) {
  builder.queryField(name, (t) =>
    t.field({
      type: ImportListRef,
      description,
      args: {
        target: t.arg.string({ required: true, description: "A file, a folder, a package, or a symbol for its file." }),
        ...scopeArgs,
      },
      resolve: async (_, args, context, info) => {
        const scope = await openScope(context, args, info);
        const found = await ask(scope, args.target);
        return name === "imports" ? answered(scope, found, scope.graph, withProviders) : answered(scope, found);
      },
    }),
  );
}
