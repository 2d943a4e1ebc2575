import { CodereachError } from "@codereach/model";
import type { Client, ConnectOptions } from "../client.js";

export async function connect(_options: ConnectOptions): Promise<Client> {
  throw new CodereachError("UNAVAILABLE", "This build has no store to connect to.");
}
