import type { Feature } from "../../feature.ts";
import { SIGN_IN_TAG } from "../sign-in/feature.ts";
import { challenges } from "./challenges.ts";
import { removeAllPasskeys } from "./changes.ts";
import { passkeyLists } from "./passkey.ts";
import { homeOrigin, takesPasskeys } from "./relying-party.ts";
import { passkeyOperations } from "./routes.ts";
import { passkeySignInOperations } from "./sign-in-routes.ts";

export const passkeys: Feature = {
  name: "passkeys",
  tag: SIGN_IN_TAG,
  operations: [...passkeyOperations, ...passkeySignInOperations],
  items: [passkeyLists, challenges],
  hasWayIn: (_, { passkeyIds = [] }) => passkeyIds.length > 0,
  revokeAccess: removeAllPasskeys,
  describeServer: async (services, baseUrl) => ({
    passkeys: homeOrigin(services) !== null || takesPasskeys(new URL(baseUrl)),
  }),
};
