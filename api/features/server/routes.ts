import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import { operation } from "../../platform/http/operation.ts";
import { named } from "../../platform/http/schema.ts";
import { ANYONE } from "../players/auth.ts";
import { describeServer, serverSchema } from "./description.ts";
import { requireReady } from "./readiness.ts";

const healthSchema = named("Health", () => z.object({ status: z.literal("ok") }));

const getHealth = operation(
  {
    id: "getHealth",
    method: "GET",
    path: "/v1/health",
    summary: "Check the server",
    description: "Shows that the server answers. It doesn't read the storage.",
    access: ANYONE,
    responses: { 200: { description: "The server is up.", body: healthSchema } },
  },
  async () => ({ status: 200, body: { status: "ok" } }) as const,
);

const getReady = operation(
  {
    id: "getReady",
    method: "GET",
    path: "/v1/ready",
    summary: "Check the storage",
    description:
      "200 while the storage takes reads and writes, and otherwise 503. A result is reused for a second, so it is cheap to ask often.",
    access: ANYONE,
    responses: { 200: { description: "Games can be played.", body: healthSchema } },
  },
  async ({ services }) => {
    await requireReady(services);
    return { status: 200, body: { status: "ok" } } as const;
  },
);

const connectionSchema = named("Connection", () =>
  z.object({
    address: z.string().describe("Your address. Rates and quotas count against it."),
    forwardedFor: z
      .enum(["absent", "believed", "ignored"])
      .nullable()
      .describe("What the server made of `X-Forwarded-For`. Null on AWS, where it isn't read."),
    port: z.int().nullable().describe("The port that the server took the request on. Null on AWS."),
  }),
);

const getConnection = operation(
  {
    id: "getConnection",
    method: "GET",
    path: "/v1/connection",
    summary: "See how your request arrived",
    description: "For a host who checks a proxy.",
    access: ANYONE,
    responses: { 200: { description: "What the server saw.", body: connectionSchema } },
  },
  async ({ arrival: { address, forwardedFor = null, port = null } }) => ({
    status: 200,
    body: { address, forwardedFor, port },
  }),
);

const getServer = operation(
  {
    id: "getServer",
    method: "GET",
    path: "/v1/server",
    summary: "Ask what the server offers",
    description: "Its version, its clock, and which optional parts work here.",
    access: ANYONE,
    responses: { 200: { description: "The server.", body: serverSchema } },
  },
  async ({ services, baseUrl }) => ({ status: 200, body: await describeServer(services, baseUrl) }),
);

export const serverOperations: readonly Operation[] = [
  getHealth,
  getReady,
  getConnection,
  getServer,
];
