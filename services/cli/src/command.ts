import { EXIT } from "./exit.js";
import { main } from "./program.js";
import { tell } from "./terminal.js";

// A reader such as `head` may leave before the output ends, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  tell(`error: The output could not be written: ${error.message}`);
  process.exit(EXIT.failure);
});
process.stderr.on("error", () => {});

/** Node ends a process that waits for nothing, which must not pass for success. */
function unfinished(): void {
  tell("error: The command ended before its work did. Please report this.");
  process.exitCode = EXIT.failure;
}
process.once("beforeExit", unfinished);

void main(process.argv.slice(2)).then(() => {
  process.off("beforeExit", unfinished);
  // A driver cannot close a connection whose server froze during the handshake.
  if (process.exitCode === EXIT.failure) process.stdout.write("", () => setTimeout(() => process.exit(), 1000).unref());
});
