import * as z from "zod";
import type { Reference } from "../../platform/contract/reference.ts";
import type { AppScope } from "../players/tokens/grants.ts";
import { APP_SCOPES } from "../players/tokens/grants.ts";
import { OAUTH_PATHS } from "./endpoints.ts";
import { DEVICE_GRANT } from "./forms.ts";

const SCOPE_MEANINGS: Readonly<Record<AppScope, string>> = {
  read: "See the player's games, with their cards.",
  play: "Start games and make moves.",
  webhooks: "Add webhooks, and see and change those.",
};

export const reference: Reference = {
  async examples({ call, signUp }) {
    const { token } = await signUp("Ada");
    const app = { client_id: "Card Companion" };
    await call("getOAuthMetadata");
    await call("createDeviceAuthorization", { form: { ...app, scope: "account" } });
    const { device_code, user_code: userCode } = await call<{
      device_code: string;
      user_code: string;
    }>("createDeviceAuthorization", { form: { ...app, scope: "read play" } });
    const form = { ...app, grant_type: DEVICE_GRANT, device_code };
    await call("createAccessToken", { form });
    await call("previewGrant", { body: { userCode } });
    await call("createGrant", { token, body: { userCode } });
    const { access_token } = await call<{ access_token: string }>("createAccessToken", { form });
    const { items } = await call<{ items: { id: string }[] }>("listGrants", { token });
    for (const { id } of items) await call("revokeGrant", { token, ids: [id] });
    await call("revokeAccessToken", { form: app });
    await call("revokeAccessToken", { form: { ...app, token: access_token } });
  },
  problemFields: () => ({
    redirectTo: z
      .string()
      .optional()
      .describe(
        "With a bad `authorizationUrl` whose `redirect_uri` is good: it tells the app what is wrong.",
      ),
  }),
  securitySchemes: [
    {
      name: "oauth2",
      scopes: APP_SCOPES,
      definition: {
        type: "oauth2",
        description: `For apps, with no registration or secret: \`client_id\` is the app's name. PKCE with S256 is required. The device flow starts at \`${OAUTH_PATHS.device}\`.`,
        flows: {
          authorizationCode: {
            authorizationUrl: `.${OAUTH_PATHS.authorization}`,
            tokenUrl: `.${OAUTH_PATHS.token}`,
            scopes: SCOPE_MEANINGS,
          },
        },
      },
    },
  ],
};
