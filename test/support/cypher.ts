import neo4j, { type Driver } from "neo4j-driver";
import { afterEachFile } from "./file-end.js";
import { neo4jOptions } from "./servers.js";

const drivers = new Map<string, Driver>();
afterEachFile(async () => {
  await Promise.all([...drivers.values()].map((driver) => driver.close()));
  drivers.clear();
});

/** Runs a statement directly, as somebody in Neo4j Browser would. */
export function cypher(text: string, parameters = {}, { url, user, password } = neo4jOptions()) {
  const config = { telemetryDisabled: true, disableLosslessIntegers: true };
  if (!drivers.has(url)) drivers.set(url, neo4j.driver(url, neo4j.auth.basic(user, password), config));
  return drivers.get(url)!.executeQuery(text, parameters);
}

export const cypherRows = async (...statement: Parameters<typeof cypher>) =>
  (await cypher(...statement)).records.map((record) => record.toObject());
