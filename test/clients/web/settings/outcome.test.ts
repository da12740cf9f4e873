import { expect, test } from "vitest";
import { explainFailure } from "../../../../api/platform/outbound/failure.ts";
import { outcomeOf } from "../../../../clients/web/settings/outcome.ts";

test.each([
  ["EPROTO", "No secure connection to the address could be made."],
  ["CERT_HAS_EXPIRED", "No secure connection to the address could be made."],
  ["EHOSTUNREACH", "The address couldn't be reached."],
  ["ECONNREFUSED", "The connection was refused."],
])("the failure %s is told without its code", (code, words) => {
  const failure = Object.assign(new Error(), { code });
  const error = explainFailure(failure, new URL("https://example.com"));
  expect(outcomeOf({ statusCode: null, error })).toBe(words);
});
