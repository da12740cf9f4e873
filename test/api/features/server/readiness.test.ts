import { describe, expect, test } from "vitest";
import { check } from "../../../../api/operator/index.ts";
import { SECOND } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

describe.each(ADAPTERS)("readiness, on the %s table", (adapter) => {
  /** A process whose calls to the table are noted, and fail where `failing` names them. */
  async function watched() {
    const world = await createWorld(adapter);
    const [calls, failing] = [[], new Set()];
    const table = new Proxy(world.table, {
      get:
        (real, call) =>
        async (...args) => {
          calls.push(call);
          if (failing.has(call)) throw new Error("No space left on device");
          return real[call](...args);
        },
    });
    return { ...world, ...world.newProcess({ table }), calls, failing };
  }

  test.each(["put", "get"])("it is 503 while each %s fails, and health stays 200", async (call) => {
    const { api, clock, failing } = await watched();
    failing.add(call);
    expect(outcome(await api.get("/v1/ready"))).toBe("503 unavailable");
    expect(outcome(await api.get("/v1/health"))).toBe("200");
    failing.clear();
    clock.now += SECOND;
    expect(outcome(await api.get("/v1/ready"))).toBe("200");
    failing.add(call);
    clock.now += SECOND;
    expect(outcome(await api.get("/v1/ready"))).toBe("503 unavailable");
  });

  test("fifty askers cost one write and one read, which leave the storage sound", async () => {
    const { api, calls, services } = await watched();
    const ask = () => Promise.all(Array.from({ length: 25 }, () => api.read("/v1/ready")));
    await ask();
    await ask();
    expect(calls).toEqual(["put", "get"]);
    expect((await check(services, () => {})).faults).toEqual([]);
  });
});
