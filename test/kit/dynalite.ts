import { once } from "node:events";
import { Server } from "node:http";
import dynalite from "dynalite";

/** A stand-in for DynamoDB on loopback. `environment` points the SDK at it. */
export async function startDynalite() {
  const server = dynalite({ createTableMs: 0, deleteTableMs: 0, updateTableMs: 0 });
  // A refused request may leave a read under way as its test ends. Dynalite would throw on losing
  // that caller, or on finding its store closed. The store is in memory, so it needs no closing.
  server.on("request", (request) => request.removeAllListeners("error"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const endpoint = `http://127.0.0.1:${port}`;
  return {
    port,
    endpoint,
    environment: { AWS_ENDPOINT_URL_DYNAMODB: endpoint, MATCHEM_TABLE: "matchem-test" },
    async stop() {
      const closed = new Promise((resolve) => Server.prototype.close.call(server, resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
