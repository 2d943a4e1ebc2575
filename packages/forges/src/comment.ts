import { hashOf } from "@codereach/model";
import type { Comment, Project } from "./port.js";

const markOf = (repo: string): string => `<!-- codereach review ${hashOf(repo).replaceAll("-", "_")} -->`;

/** Rewrites our comment about a repository. Null when the pull request has none. */
export async function updateComment(
  project: Project,
  number: number,
  repo: string,
  markdown: string,
): Promise<Comment | null> {
  const body = `${markOf(repo)}\n${markdown}`;
  for await (const comment of project.ownComments(number)) {
    if (comment.body === body) return comment;
    if (comment.body.startsWith(markOf(repo))) return project.editComment(number, comment.id, body);
  }
  return null;
}

/** Writes our one comment about a repository on a pull request, or updates it. */
export const keepComment = async (project: Project, number: number, repo: string, markdown: string): Promise<Comment> =>
  (await updateComment(project, number, repo, markdown)) ?? project.addComment(number, `${markOf(repo)}\n${markdown}`);
