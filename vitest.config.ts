import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

// Suites that need a program from outside npm have a project, and a script, of their own.
const OUTSIDE = {
  aws: "test/aws/**/*.test.ts",
  browser: "test/browser/**/*.test.ts",
  hosting: "test/hosting/**/*.test.ts",
  package: "test/package/**/*.test.ts",
};
const SLOW = "test/**/*.slow.test.ts";
const NEVER = [...Object.values(OUTSIDE), "**/node_modules/**"];

/** The files that run once for each storage adapter: see `ADAPTERS` in test/kit/tables.ts. */
const PER_ADAPTER = readdirSync("test", { recursive: true, encoding: "utf8" })
  .map((path) => `test/${path.replaceAll("\\", "/")}`)
  .filter((path) => path.endsWith(".test.ts") && /\bADAPTERS\b/.test(readFileSync(path, "utf8")));

// Files share their worker's modules. Importing the server and compiling the API's schemas again
// for each file would take longer than the tests do.
const SHARED_MODULES = { isolate: false };

export default defineConfig({
  test: {
    // Many tests wait on a server, so no core is kept back.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    globalSetup: "test/kit/parse-openapi.ts",
    // No test may find real credentials, or ask the instance metadata address for some.
    env: {
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: "test",
      AWS_REGION: "us-east-1",
      AWS_ENDPOINT_URL: "http://127.0.0.1:9",
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
    },
    projects: [
      {
        name: "default",
        include: ["test/**/*.test.ts"],
        exclude: [SLOW, ...NEVER],
        // Each Node process that a test starts would parse these, and none of them uses TLS.
        env: { NODE_EXTRA_CA_CERTS: "" },
        ...SHARED_MODULES,
      },
      { name: "slow", include: [SLOW], exclude: NEVER },
      {
        name: "dynamodb",
        include: PER_ADAPTER,
        exclude: NEVER,
        env: { TEST_ADAPTER: "dynamodb" },
        ...SHARED_MODULES,
      },
      { name: "aws", include: [OUTSIDE.aws] },
      {
        name: "browser",
        include: [OUTSIDE.browser],
        setupFiles: "test/browser/kit/setup.ts",
        ...SHARED_MODULES,
      },
      { name: "hosting", include: [OUTSIDE.hosting] },
      { name: "package", include: [OUTSIDE.package] },
    ].map((test) => ({ extends: true as const, test })),
  },
});
