// MATCH'EM under /cards, in a Hono app of your own: node examples/embedded-server.js
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { createMatchem } from "matchem/server";

const { PORT = 3000, PUBLIC_URL, DATA_DIR = "cards-data" } = process.env;
const matchem = await createMatchem({ dataDir: DATA_DIR, publicUrl: PUBLIC_URL });

const app = new Hono();
app.get("/", (c) => c.html('<h1>Our club</h1><a href="/cards/">Play cards</a>'));
app.route("/cards", matchem.app);

// OAuth clients look for an issuer's description at the root, with its path at the end.
const DISCOVERY = "/.well-known/oauth-authorization-server";
app.all(`${DISCOVERY}/cards`, (c) => app.request(`/cards${DISCOVERY}`, c.req.raw, c.env));

const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(PORT) }, ({ port }) =>
  console.log(`The club is listening on http://127.0.0.1:${port}`),
);
matchem.attach(server);

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, async () => {
    server.close();
    await matchem.close();
    server.closeAllConnections();
  });
}
