import { counted, type ErrorData, messageOf } from "@codereach/model";
import { RepositoriesDocument } from "@codereach/operations";
import type { Style } from "@codereach/reports/style";
import { attempt, examine, type Finding, fault, settingsFindings } from "@codereach/runtime/operations/doctor";
import { readSettings, type Settings } from "@codereach/settings";
import { EXIT } from "../exit.js";
import { forStdout, print, printJson, styleFor } from "../terminal.js";
import type { ConnectionOptions } from "./connection.js";
import { gatewayClient, gatewayUrl } from "./gateway-client.js";

const READY_WAIT_MS = 15_000;

/** What can be seen of a gateway from outside. Its stored graphs are checked by running `doctor` with its settings. */
async function checkGateway(server: string, settings: Settings): Promise<Finding[]> {
  const { origin } = new URL(server);
  const { repositories } = await gatewayClient(server, settings).request({
    query: RepositoriesDocument,
    variables: { first: 0 },
  });
  const reply = await fetch(gatewayUrl(server, "/readyz"), { signal: AbortSignal.timeout(READY_WAIT_MS) });
  const { error } = (await reply.json()) as { error?: ErrorData };
  if (error) return [fault("gateway", `${origin} is not ready: ${error.message}`)];
  const message = `${origin} is ready, with ${counted(repositories.totalCount, "repository", "repositories")}`;
  return [{ subject: "gateway", verdict: "OK", message }];
}

async function* findingsOf({ home, server: flag, repo }: ConnectionOptions): AsyncGenerator<Finding> {
  let settings: Settings;
  try {
    settings = readSettings({ home, server: flag });
  } catch (error) {
    yield fault("settings", messageOf(error));
    return;
  }
  yield* settingsFindings(settings);
  const { server } = settings;
  yield* server === null ? examine(settings, repo) : await attempt("gateway", () => checkGateway(server, settings));
}

function render({ subject, verdict, message }: Finding, style: Style): string {
  const mark = { OK: style.good("ok     "), WARNING: style.warning("warning"), FAULT: style.bad("fault  ") }[verdict];
  return `${mark}  ${style.name(subject)}: ${message}`;
}

export async function runDoctor(options: ConnectionOptions & { json?: boolean }): Promise<void> {
  const style = styleFor(process.stdout);
  const findings: Finding[] = [];
  for await (const finding of findingsOf(options)) {
    findings.push(finding);
    if (!options.json) await print(render(forStdout(finding), style));
  }
  if (options.json) await printJson({ findings });
  if (findings.some(({ verdict }) => verdict === "FAULT")) process.exitCode = EXIT.finding;
}
