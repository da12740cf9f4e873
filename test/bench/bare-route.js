// The least that a durable server on our libraries can do for a request: one synced write.
import { serve } from "@hono/node-server";
import { ClassicLevel } from "classic-level";
import { Hono } from "hono";

const db = new ClassicLevel(process.env.DATA_DIR);
await db.open();
let writes = 0;

const app = new Hono().post("/moves", async (context) => {
  const version = ++writes;
  await db.put(String(version), await context.req.text(), { sync: true });
  return context.json({ version });
});

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) =>
  console.log(`listening on http://127.0.0.1:${port}`),
);
