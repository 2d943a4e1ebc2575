import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { afterEachFile } from "./file-end.js";

const sockets = new Set<Socket>();
const closers: (() => void)[] = [];
afterEachFile(() => {
  for (const close of closers.splice(0)) close();
  for (const socket of sockets) socket.destroy();
});

/** In Bolt, the protocol of Neo4j. */
const END_OF_MESSAGE = "\0\0";

export interface Held {
  /** Sends the held bytes on, and waits for the server's reply. */
  deliver(): Promise<void>;
}

/**
 * Passes connections on to a server on loopback. `hold` stops the next client that sends a given text just before the
 * server gets it, which puts a fault at an exact point of that client's work.
 */
export async function relayTo(url: string) {
  let target = new URL(url);
  let wanted: { text: string; onHeld(held: Held): void } | null = null;

  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ port: Number(target.port), host: "127.0.0.1", noDelay: true });
    for (const [one, other] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(one);
      one.on("error", () => {}).on("close", () => other.destroy());
    }
    server.pipe(client);
    let recent = "";
    let held: Buffer[] | null = null;
    let announce: ((held: Held) => void) | null = null;
    async function deliver(): Promise<void> {
      const replied = once(server, "data");
      for (const chunk of held ?? []) server.write(chunk);
      held = null;
      await replied;
    }
    client.on("data", (chunk: Buffer) => {
      const seen = recent + chunk.toString("latin1");
      recent = wanted ? seen.slice(1 - wanted.text.length) : "";
      if (wanted && seen.includes(wanted.text)) {
        held = [];
        announce = wanted.onHeld;
        wanted = null;
      }
      if (held) held.push(chunk);
      else server.write(chunk);
      // A long message comes in pieces. If its client were paused between two, the server would never reply.
      if (announce && seen.endsWith(END_OF_MESSAGE)) {
        announce({ deliver });
        announce = null;
      }
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  closers.push(() => relay.close());

  return {
    url: `${target.protocol}//127.0.0.1:${(relay.address() as { port: number }).port}`,
    /** New connections go to another server, as when a name is pointed elsewhere. */
    redirect(to: string) {
      target = new URL(to);
    },
    hold: (text: string) =>
      new Promise<Held>((onHeld) => {
        wanted = { text, onHeld };
      }),
  };
}
