// Sends one caller's flood from a process of its own, so that sending it doesn't delay the bystander's client.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";

process.send("ready");
const [{ url, method, paths, token, everyMs = 0 }] = await once(process, "message");
const pool = new Pool(url);
const headers = token ? { authorization: `Bearer ${token}` } : {};
const statuses = paths.map(async (path, index) => {
  await sleep(index * everyMs);
  const { statusCode, body } = await pool.request({ method, path, headers });
  for await (const _ of body);
  return statusCode;
});
process.send(await Promise.all(statuses), () => process.exit());
