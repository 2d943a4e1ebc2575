import {
  type PackageUses,
  packageUsesOf,
  type RepositoryDependency,
  type Requirement,
  repositoryDependenciesOf,
} from "@codereach/analysis";
import { allEcosystems } from "@codereach/languages";
import { repositoriesChart } from "@codereach/reports/charts";
import { builder, describedEnum } from "../builder.js";
import { connectionOf, pageArgs, paginate } from "../connections.js";
import { ResultRef } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";
import { type Answered, answered, MERMAID } from "./lookup.js";
import { pageOfUses, USE_ORDER, UseConnectionRef } from "./uses.js";

const RepositoryDependencyRef = builder.objectRef<RepositoryDependency>("RepositoryDependency").implement({
  description: "One repository needs a package that another provides.",
  fields: (t) => ({
    from: t.exposeString("from", { description: "The repository that needs it." }),
    to: t.exposeString("to", { description: "The repository that provides it." }),
    package: t.exposeString("package", { description: "The package's name." }),
    range: t.exposeString("range", { nullable: true, description: "The required version as written." }),
    version: t.exposeString("version", { nullable: true, description: "The version that is indexed." }),
    excluded: t.exposeBoolean("excluded", { description: "Whether the range leaves that version out." }),
  }),
});
const RepositoryDependencyConnectionRef = connectionOf(RepositoryDependencyRef);

const RepositoryGraphRef = builder
  .objectRef<Answered<{ dependencies: RepositoryDependency[] }>>("RepositoryGraph")
  .implement({
    description: "Which repositories depend on which.",
    interfaces: [ResultRef],
    fields: (t) => ({
      dependencies: t.field({
        type: RepositoryDependencyConnectionRef,
        description: "Sorted by name.",
        args: pageArgs,
        resolve: ({ dependencies, whole }, args) => paginate(dependencies, args, whole),
      }),
      mermaid: t.string({ description: MERMAID, resolve: ({ dependencies }) => repositoriesChart(dependencies) }),
    }),
  });

const EcosystemRef = describedEnum(
  "Ecosystem",
  "Where a package's name is valid.",
  Object.fromEntries(allEcosystems().map(({ id, description }) => [id.toUpperCase(), description])),
);

const RequirementRef = builder.objectRef<Requirement>("Requirement").implement({
  description: "A manifest asks for a package.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The manifest's repository." }),
    manifest: t.exposeString("manifest", { description: "Its path." }),
    range: t.exposeString("range", { nullable: true, description: "The required version as written." }),
  }),
});
const RequirementConnectionRef = connectionOf(RequirementRef);

const PackageUsesRef = builder.objectRef<Answered<PackageUses> & { name: string }>("PackageUses").implement({
  description: "Who uses a package from outside their repository.",
  interfaces: [ResultRef],
  fields: (t) => ({
    name: t.exposeString("name", { description: "The package." }),
    requirements: t.field({
      type: RequirementConnectionRef,
      description: "The manifests that ask for it, by repository.",
      args: pageArgs,
      resolve: ({ requirements, whole }, args) => paginate(requirements, args, whole),
    }),
    uses: t.field({ type: UseConnectionRef, description: USE_ORDER, args: pageArgs, resolve: pageOfUses }),
  }),
});

builder.queryFields((t) => ({
  repositoryDependencies: t.field({
    type: RepositoryGraphRef,
    description: "The dependency graph of repositories; with only `repo`, the part that leads to it or from it.",
    args: scopeArgs,
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return answered(scope, repositoryDependenciesOf(scope), scope.reach);
    },
  }),
  packageUses: t.field({
    type: PackageUsesRef,
    description: "Who uses an outside package, down to each site. One that nobody requires or imports is NOT_FOUND.",
    args: {
      name: t.arg.string({ required: true, description: "As a manifest or an import writes it." }),
      ecosystem: t.arg({ type: EcosystemRef, description: "By default any." }),
      ...scopeArgs,
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      const ecosystem = args.ecosystem?.toLowerCase();
      return { ...answered(scope, await packageUsesOf(scope, args.name, ecosystem)), name: args.name };
    },
  }),
}));
