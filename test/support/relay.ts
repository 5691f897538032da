import { once } from "node:events";
import { createServer, request } from "node:http";
import { onTestFinished } from "vitest";
import { WebSocket, WebSocketServer } from "ws";

/**
 * Stands between a page and its host on loopback, and records all that passes, with WebSocket's masking taken off.
 * A direction that is in `cuts` loses everything in silence, and a connection that has lost anything never recovers.
 */
export async function relayTo(host: URL) {
  const cuts = new Set<"page" | "host">();
  const calls = [];
  const requests = [];
  const sockets = new Set<WebSocket>();
  const server = createServer(({ method, url, headers }, response) => {
    requests.push(JSON.stringify([url, headers]));
    if (cuts.size > 0) return void response.destroy();
    request(host.origin + url, { method, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on("error", () => response.destroy())
      .end();
  });
  const upgrades = new WebSocketServer({ noServer: true });
  server.on("upgrade", (upgrade, connection, head) => {
    requests.push(JSON.stringify([upgrade.url, upgrade.headers]));
    connection.on("error", () => undefined);
    if (relay.blocksWebSockets) return void connection.destroy();
    const inner = new WebSocket(`ws://${host.host}${upgrade.url}`, { origin: host.origin });
    inner.on("error", () => connection.destroy());
    inner.on("open", () =>
      upgrades.handleUpgrade(upgrade, connection, head, (outer) => {
        const call = { page: [], host: [] };
        calls.push(call);
        pass("page", outer, inner, call.page);
        pass("host", inner, outer, call.host);
      }),
    );
  });

  function pass(sender, from, to, recording) {
    let isCut = false;
    sockets.add(from.on("error", () => undefined));
    from.on("message", (data) => {
      isCut ||= cuts.has(sender);
      recording.push(data);
      if (!isCut) to.send(data);
    });
    from.on("close", (code, reason) => {
      if (isCut || cuts.has(sender)) return;
      if (code === 1005 || code === 1006) to.terminate();
      else to.close(code, reason);
    });
  }

  await once(server.listen(0, "127.0.0.1"), "listening");
  const relay = {
    link: new URL(`http://127.0.0.1:${server.address().port}/${host.hash}`),
    cuts,
    /** Each connection's messages, by their sender. */
    calls,
    requests,
    blocksWebSockets: false,
    dropAll() {
      for (const socket of sockets) socket.terminate();
    },
  };
  onTestFinished(() => {
    relay.dropAll();
    server.close().closeAllConnections();
  });
  return relay;
}
