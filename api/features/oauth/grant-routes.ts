import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import type { Services } from "../../platform/contract/services.ts";
import { operation } from "../../platform/http/operation.ts";
import { mapPage, pageOf, pageQuery, slicePage } from "../../platform/http/paging.ts";
import { idSchema, named, timeSchema } from "../../platform/http/schema.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import type { Account } from "../players/account.ts";
import { withScope } from "../players/auth.ts";
import { scopeSchema } from "../players/responses.ts";
import { listsToken } from "../players/tokens/app-tokens.ts";
import type { Grant } from "../players/tokens/grants.ts";
import { endGrant, storedGrants } from "../players/tokens/grants.ts";

const grantSchema = named("Grant", () =>
  z.object({
    id: idSchema(),
    clientId: z.string().describe("The app's own name for itself."),
    scopes: z.array(scopeSchema()),
    createdAt: timeSchema(),
    lastUsedAt: timeSchema().describe("Right to within a day."),
  }),
);

const access = withScope("account");

async function grantsOf(services: Services, account: Account): Promise<Grant[]> {
  return (await storedGrants(services, account.id)).filter(({ id }) => listsToken(account, id));
}

const listGrants = operation(
  {
    id: "listGrants",
    method: "GET",
    path: "/v1/me/grants",
    summary: "List your connected apps",
    description: "Oldest first.",
    access,
    query: pageQuery,
    responses: {
      200: { description: "A page of grants.", body: pageOf("GrantPage", grantSchema) },
    },
  },
  async ({ services, caller, query }) => {
    const page = slicePage("grants", await grantsOf(services, caller.account), query);
    const body = mapPage(page, ({ id, clientId, scopes, createdAt, lastUsedAt }) => ({
      id,
      clientId,
      scopes,
      createdAt,
      lastUsedAt,
    }));
    return { status: 200, body };
  },
);

const revokeGrant = operation(
  {
    id: "revokeGrant",
    method: "DELETE",
    path: "/v1/me/grants/{id}",
    summary: "Disconnect an app",
    description: "Its token fails from now on, its streams end, and its webhooks are deleted.",
    access,
    responses: { 204: { description: "The grant has ended." } },
  },
  async ({ services, caller: { account }, param }) => {
    const grant = (await grantsOf(services, account)).find(({ id }) => id === param("id"));
    if (!grant)
      throw new Problem(
        PROBLEMS.not_found,
        "You have no such grant. GET /v1/me/grants lists yours.",
      );
    await endGrant(services, account.id, grant.id);
    return { status: 204 };
  },
);

export const grantOperations: readonly Operation[] = [listGrants, revokeGrant];
