import { expect, test } from "vitest";
import { startGame } from "../../../kit/games.ts";
import { eventually, startReceiver } from "../../../kit/receiver.ts";
import { SITE, startTestServer } from "../../../kit/server.ts";

async function startMeasured(environment = {}) {
  const server = await startTestServer({ MATCHEM_METRICS_PORT: "0", ...environment }, SITE);
  const text = async () => (await fetch(server.metricsUrl)).text();
  async function figures() {
    const samples = [...(await text()).matchAll(/^(matchem_\S+) (\S+)$/gm)];
    return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]));
  }
  return { ...server, text, figures };
}

test("there are no metrics by default, and never any on the players' port", async () => {
  expect((await startTestServer()).metricsUrl).toBeUndefined();
  const { url, metricsUrl } = await startMeasured();
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
  expect(metricsUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/metrics$/);
  expect((await fetch(metricsUrl)).headers.get("content-type")).toContain("version=0.0.4");
});

test("moves, requests and deliveries are counted, and no series names anyone", async () => {
  const { url, api, figures, text } = await startMeasured();
  expect(await figures()).toMatchObject({ matchem_moves_total: 0, matchem_failed_jobs_total: 0 });
  const [working, failing] = [await startReceiver(), await startReceiver()];
  failing.answerWith(500);
  const ada = await api.signUp("Ada");
  const ben = await api.signUp("Ben");
  await ben.ok("POST", "/v1/webhooks", { url: working.url });
  await ben.ok("POST", "/v1/webhooks", { url: failing.url });
  await ada.ok("POST", "/v1/games", { invite: [ben.id] });
  const game = await startGame(api);
  await game.move();
  await game.move();
  await fetch(`${url}/v1/Ada`);
  await fetch(`${url}/players/${ada.id}`);

  await eventually(async () => {
    const now = await figures();
    expect(now).toMatchObject({
      matchem_moves_total: 2,
      matchem_deliveries_total: 1,
      'matchem_requests_total{operation="makeMove",status="200"}': 2,
      'matchem_requests_total{operation="noOperation",status="404"}': 1,
      'matchem_requests_total{operation="site",status="200"}': 1,
      'matchem_request_duration_seconds_count{operation="makeMove"}': 2,
    });
    expect(now.matchem_failed_deliveries_total).toBeGreaterThan(0);
    expect(now.matchem_job_lateness_seconds_count).toBeGreaterThan(1);
  });
  for (const secret of ["Ada", "Ben", ada.id, ben.id, game.id])
    expect(await text()).not.toContain(secret);
});

test("a refusal by a rate is counted", async () => {
  const { api, figures } = await startMeasured({ MATCHEM_RATE_LIMITS: "on" });
  let status = 0;
  for (let tries = 0; tries < 500 && status !== 429; tries++)
    ({ status } = await api.post("/v1/players", { name: "Ada" }));
  expect((await figures()).matchem_rate_limited_total).toBe(1);
});

test("while the storage fails, the failures are given, and no count of waiting jobs is", async () => {
  const { services, figures } = await startMeasured();
  expect(await figures()).toMatchObject({ matchem_overdue_jobs: 0, matchem_waiting_jobs: 0 });
  await services.table.close();
  await eventually(async () =>
    expect((await figures()).matchem_failed_jobs_total).toBeGreaterThan(0),
  );
  expect(await figures()).not.toHaveProperty("matchem_overdue_jobs");
});

test("a port in use is refused by the setting's name, and a failed start or a stop frees it", async () => {
  const first = await startMeasured();
  const samePort = { MATCHEM_METRICS_PORT: new URL(first.metricsUrl).port };
  await expect(startTestServer(samePort)).rejects.toThrow("set MATCHEM_METRICS_PORT to another");
  await first.stop();
  await expect(startTestServer({ ...samePort, MATCHEM_DUE_SHARDS: "few" })).rejects.toThrow(
    "MATCHEM_DUE_SHARDS",
  );
  expect((await startTestServer(samePort)).metricsUrl).toBe(first.metricsUrl);
});
