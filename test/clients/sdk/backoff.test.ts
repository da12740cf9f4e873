import { expect, test } from "vitest";
import { backoff, doubled } from "../../../clients/sdk/backoff.ts";

const DELAYS = { firstMs: 100, longestMs: 1000 };

test("a delay doubles up to the longest, however many steps there are", () => {
  const steps = [0, 1, 2, 3, 4, 5000];
  expect(steps.map((step) => doubled(DELAYS, step))).toEqual([100, 200, 400, 800, 1000, 1000]);
  expect(doubled({ ...DELAYS, firstMs: 0 }, 5000)).toBe(0);
});

test("jitter takes off up to half of a delay", () => {
  const delays = Array.from({ length: 100 }, () => backoff(DELAYS, 2));
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(200);
  expect(Math.max(...delays)).toBeLessThanOrEqual(400);
  expect(new Set(delays).size).toBeGreaterThan(1);
});

test("a delay is never shorter than the server asked for, even beyond the longest", () => {
  expect(backoff(DELAYS, 9, 5000)).toBe(5000);
});
