import { MatchemError, startDeviceFlow } from "../../sdk/index.ts";
import { CommandError } from "../arguments.ts";
import { printNotice } from "../terminal/output.ts";
import { styled } from "../terminal/text.ts";
import { clientFor } from "./connection.ts";

const APP = { clientId: "MATCH'EM command line", scopes: ["play", "webhooks"] } as const;

/** A token that the player approves in a browser. */
export async function approvedToken(server: string): Promise<string> {
  try {
    const flow = await startDeviceFlow(clientFor(server), APP);
    printNotice("Open ", styled("bold", flow.verificationUriComplete));
    printNotice(`or enter `, styled("bold", flow.userCode), ` at ${flow.verificationUri}`);
    printNotice(
      styled("dim", "Waiting for you to allow it. With no browser, use --name or --token."),
    );
    return await flow.token();
  } catch (error) {
    if (!(error instanceof MatchemError) || error.oauthError !== "access_denied") throw error;
    throw new CommandError("It was refused in the browser, and nothing has changed.");
  }
}
