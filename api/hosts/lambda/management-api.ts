import {
  ApiGatewayManagementApiClient,
  DeleteConnectionCommand,
  PostToConnectionCommand,
} from "@aws-sdk/client-apigatewaymanagementapi";
import type { Sockets } from "../../features/live/sockets.ts";
import { SDK_TIMEOUTS } from "../../platform/table/dynamo.ts";

/** False for a 410, by which the gateway says that the socket is closed. */
async function unlessGone(call: Promise<unknown>): Promise<boolean> {
  try {
    await call;
    return true;
  } catch (error) {
    // The error's name varies, and the status doesn't.
    if (Object(error).$metadata?.httpStatusCode === 410) return false;
    throw error;
  }
}

/** The gateway's management API, which is at its stage's own address. */
export function managementApi(streamUrl: string): Omit<Sockets, "url"> {
  // A frame isn't worth holding up the commits behind it, so it is tried again only once.
  const client = new ApiGatewayManagementApiClient({
    ...SDK_TIMEOUTS,
    maxAttempts: 2,
    endpoint: streamUrl.replace(/^ws/, "http"),
  });
  return {
    send: (ConnectionId, Data) =>
      unlessGone(client.send(new PostToConnectionCommand({ ConnectionId, Data }))),
    async close(ConnectionId) {
      await unlessGone(client.send(new DeleteConnectionCommand({ ConnectionId })));
    },
  };
}
