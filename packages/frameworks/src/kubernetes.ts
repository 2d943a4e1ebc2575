import { unique } from "@codereach/model";
import { parseAllDocuments } from "yaml";
import { fieldsOf, imageName, textsIn } from "./compose.js";

/** A container of a workload, such as a Deployment. */
export interface Container {
  /** The names of its image and of its workload, either of which may be that of a service. */
  names: string[];
  environment: Map<string, string>;
}

const listOf = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

function containersOf(resource: unknown): Container[] {
  const { metadata, spec } = fieldsOf(resource);
  const job = fieldsOf(fieldsOf(spec).jobTemplate).spec ?? spec;
  const containers = listOf(fieldsOf(fieldsOf(fieldsOf(job).template).spec ?? job).containers);
  // The workload's name does not say which of several containers it means.
  const workload = containers.length === 1 ? textsIn(fieldsOf(metadata).name) : [];
  return containers.map(({ image, env }) => ({
    names: unique([...textsIn(image).map(imageName), ...workload]),
    environment: new Map(
      listOf(env).flatMap(({ name, value }) =>
        typeof name === "string" && typeof value === "string" ? [[name, value]] : [],
      ),
    ),
  }));
}

/** The containers of one file of manifests. A file with an error, such as a chart's template, says nothing. */
export function parseManifests(text: string): Container[] {
  const documents = parseAllDocuments(text, { merge: true, logLevel: "silent" });
  if (documents.some(({ errors }) => errors.length > 0)) return [];
  try {
    return documents.flatMap((document) => containersOf(document.toJS()));
  } catch {
    return [];
  }
}
