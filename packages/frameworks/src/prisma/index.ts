import { groupBy } from "@codereach/model";
import type { Framework, Project } from "../framework.js";
import { Client } from "./client.js";
import { readSchema, type Schema } from "./schema.js";

async function derive(project: Project): Promise<void> {
  const texts = await project.read([...project.paths.keys()].filter((path) => path.endsWith(".prisma")));
  const schemas = new Map<string, Schema>();
  for (const [service, files] of groupBy([...texts], ([path]) => project.serviceOf(path))) {
    const schema: Schema = new Map();
    schemas.set(service, schema);
    for (const use of files.map(([path, text]) => readSchema(project, schema, path, text))) use();
  }
  // The only schema of a repository is often in a package of its own, which the applications share.
  const [shared] = schemas.size === 1 ? schemas.values() : [];
  await new Client(project, ({ path }) => schemas.get(project.serviceOf(path)) ?? shared ?? new Map()).derive();
}

/** Prisma's schema, and the queries and rows of its client. */
export const prisma: Framework = { packages: ["npm:@prisma/client"], derive };
