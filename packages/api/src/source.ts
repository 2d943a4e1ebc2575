import { type FileRef, fileId, type Graph, type Position, type Slice } from "@codereach/model";
import type { GraphQLResolveInfo } from "graphql";
import { builder } from "./builder.js";
import { connectionOf } from "./connections.js";
import { loadLines, once } from "./loaders.js";
import { fieldsBelow } from "./selections.js";

export interface SiteNode extends FileRef, Position {
  graph: Graph;
}

export const siteNode = (graph: Graph, { repo, path }: FileRef, { line, column }: Position): SiteNode => ({
  graph,
  repo,
  path,
  line,
  column,
});

/** Reads the texts of a page's files at once if any text is selected, however many turns the page then takes. */
export async function readTextsAhead(graph: Graph, files: readonly FileRef[], info: GraphQLResolveInfo): Promise<void> {
  if (!fieldsBelow(info).some(({ name }) => name.value === "text")) return;
  const distinct = new Map(files.map((file) => [fileId(file.repo, file.path), file]));
  // A text that cannot be read is an error of the field that asks for it.
  await Promise.allSettled([...distinct.values()].map((file) => loadLines(graph, file)));
}

export const SiteRef = builder.objectRef<SiteNode>("Site").implement({
  description: "One use of a symbol.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The repository." }),
    commit: t.string({
      nullable: true,
      description: "The commit that was indexed.",
      resolve: ({ graph, repo }) => graph.pin(repo).snapshot.commit,
    }),
    path: t.exposeString("path", { description: "Relative to the repository's root." }),
    line: t.exposeInt("line", { description: "The line of the name, from 1." }),
    column: t.exposeInt("column", { description: "The column of the name, from 1, in UTF-16 units." }),
    text: t.string({
      description: "That line as written, without its line end.",
      resolve: (site) => once(loadLines(site.graph, site), (lines) => lines?.line(site.line) ?? ""),
    }),
  }),
});

export const SiteConnectionRef = connectionOf(SiteRef);

export const SliceRef = builder.objectRef<Slice>("Slice").implement({
  description: "Whole lines of one file, cut from the text that was indexed.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The repository." }),
    commit: t.exposeString("commit", { nullable: true, description: "The commit that was indexed." }),
    path: t.exposeString("path", { description: "Relative to the repository's root." }),
    startLine: t.exposeInt("startLine", { description: "The first line, from 1." }),
    endLine: t.exposeInt("endLine", { description: "The last line, inclusive." }),
    text: t.exposeString("text", { description: "The lines with their line ends, and without line numbers." }),
  }),
});
