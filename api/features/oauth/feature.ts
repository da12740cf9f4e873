import type { Feature } from "../../feature.ts";
import { endAllGrants, grants } from "../players/tokens/grants.ts";
import { authorizationCodes } from "./code-flow.ts";
import { consentOperations } from "./consent-routes.ts";
import { deviceRequests } from "./device-flow.ts";
import { oauthEndpoints } from "./endpoints.ts";
import { grantOperations } from "./grant-routes.ts";

export const oauth: Feature = {
  name: "oauth",
  tag: {
    name: "Apps",
    description: "OAuth 2, by which an app asks a player for a token of its own.",
  },
  operations: [...oauthEndpoints, ...consentOperations, ...grantOperations],
  items: [grants, authorizationCodes, deviceRequests],

  revokeAccess: endAllGrants,
};
