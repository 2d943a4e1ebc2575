import { batchesOf, looseName } from "@codereach/model";
import type { Framework, Project } from "../framework.js";
import { Catalogue, type Contracts } from "./catalogue.js";
import { declareContract } from "./declarations.js";
import { STUB_FILE } from "./generated-names.js";
import { GeneratedTypes } from "./generated-types.js";
import { deriveServers } from "./servers.js";
import { deriveUses } from "./uses.js";

const BATCH = 200;
/** Generated clients spell out the path of each RPC. */
const RPC_PATH = /["']\/((?:\w+\.)*\w+)\/(\w+)["']/g;

async function readContracts(project: Project): Promise<Contracts> {
  const paths = [...project.paths.keys()];
  const contracts = { services: new Catalogue(), messages: new Catalogue() };
  const read = async (wanted: string[], use: (path: string, text: string) => void): Promise<void> => {
    for (const batch of batchesOf(wanted, BATCH)) {
      const texts = await project.read(batch);
      for (const path of batch) use(path, texts.get(path) ?? "");
    }
  };
  const written = paths.filter((path) => path.endsWith(".proto"));
  await read(written, (path, text) => declareContract(project, contracts, path, text));
  // Generated code declares nothing. It only gives the whole names of RPCs whose contract is elsewhere.
  const stubs = paths.filter((path) => STUB_FILE.test(path));
  await read(stubs, (_, text) => {
    for (const [, service = "", name = ""] of text.matchAll(RPC_PATH)) {
      const { members } = contracts.services.add(service);
      if (!members.has(looseName(name))) members.set(looseName(name), { name });
    }
  });
  return contracts;
}

export const protocolBuffers: Framework = {
  packages: [],
  async derive(project) {
    const { code } = project.program;
    const contracts = await readContracts(project);
    const types = new GeneratedTypes(code, contracts);
    const files = [...project.paths.keys()].flatMap((path) => (STUB_FILE.test(path) ? [] : (code.file(path) ?? [])));
    deriveServers(project, files, contracts.services, types);
    for (const batch of batchesOf(files, BATCH)) {
      const texts = await project.read(batch.map(({ path }) => path));
      for (const file of batch) deriveUses(project, contracts, types, file, texts.get(file.path) ?? "");
    }
  },
};
