import { operation } from "../../platform/http/operation.ts";
import { OWNER_EVEN_IF_BANNED } from "../players/auth.ts";
import { closeAccount } from "./close-account.ts";

export const deleteMe = operation(
  {
    id: "deleteMe",
    method: "DELETE",
    path: "/v1/me",
    summary: "Delete your account",
    description:
      "Ends your tokens and webhooks, and erases your name, at once. It then leaves or resigns your games, and erases your talk.",
    access: OWNER_EVEN_IF_BANNED,
    safeToRepeat: false,
    responses: { 204: { description: "The account is deleted." } },
  },
  async ({ services, caller }) => {
    await closeAccount(services, caller);
    return { status: 204 };
  },
);
