import * as z from "zod";
import type {
  Access,
  Answer,
  Operation,
  OperationSpec,
  RequestContext,
  ResponseSpecs,
} from "../../platform/contract/operation.ts";
import type { AnswerTo } from "../../platform/http/operation.ts";
import { authenticate, HOLDS_SECRET } from "../../platform/http/operation.ts";
import { respond } from "../../platform/http/respond.ts";
import { named } from "../../platform/http/schema.ts";
import { Problem } from "../../platform/problem.ts";
import { basicClientId } from "./basic-client.ts";
import { OAUTH_ERRORS, OAuthError } from "./oauth-error.ts";

const oauthErrorSchema = named("OAuthError", () =>
  z.object({ error: z.enum(OAUTH_ERRORS), error_description: z.string() }),
);

const NOT_STORED = { ...HOLDS_SECRET, Pragma: "no-cache" };

/** An app is a public client, so whatever it sends as `Authorization` may name it, and proves nothing. */
const PUBLIC_CLIENT: Access<null> = {
  scope: null,
  claimedCaller: () => null,
  async admit(_request, countAgainst) {
    await countAgainst(null);
    return null;
  },
};

interface FormSpec<Responses>
  extends Pick<OperationSpec, "id" | "path" | "summary" | "description" | "form" | "safeToRepeat"> {
  readonly responses: Responses;
  readonly errors: readonly OAuthError["code"][];
}

/** An endpoint of OAuth's own: it takes a form, and refuses with a 400 as RFC 6749 says. */
export function formOperation<const Responses extends ResponseSpecs>(
  { errors, responses, ...spec }: FormSpec<Responses>,
  handle: NoInfer<(request: RequestContext, form: URLSearchParams) => Promise<AnswerTo<Responses>>>,
): Operation {
  const codes = ["invalid_request", ...errors].map((code) => `\`${code}\``).join(", ");
  async function answer(request: RequestContext, body: string | Problem): Promise<Answer> {
    try {
      if (body instanceof Problem)
        throw new OAuthError("invalid_request", "Send a form in UTF-8, of up to 16 KiB.");
      const form = new URLSearchParams(body);
      const clientId = basicClientId(request.header("authorization"));
      if (clientId && !form.get("client_id")) form.set("client_id", clientId);
      return { ...(await handle(request, form)), headers: NOT_STORED };
    } catch (error) {
      if (!(error instanceof OAuthError)) throw error;
      const headers = { ...NOT_STORED, ...(body instanceof Problem && body.extras.headers) };
      return { status: 400, body: error.fields, headers };
    }
  }
  return {
    ...spec,
    method: "POST",
    access: PUBLIC_CLIENT,
    responses: { ...responses, 400: { description: `One of ${codes}.`, body: oauthErrorSchema } },
    handlers: [
      authenticate(PUBLIC_CLIENT),
      async (context) =>
        respond(context, await answer(context.get("request"), context.get("body"))),
    ],
  };
}
