import { once } from "node:events";
import { request as send } from "node:http";
import { buffer } from "node:stream/consumers";
import { serve } from "./loopback.ts";

export const ARN = "us-east-1:123456789012";

/** The action and the resource that IAM would be asked about. */
function permissionFor(target: string, { TableName, RequestItems, IndexName, QueueUrl }) {
  const [service, operation] = target.split(".");
  if (service === "AmazonSQS") {
    // A batch needs the permission of its single form.
    const action = `sqs:${operation.replace(/Batch$/, "")}`;
    return { action, resource: `arn:aws:sqs:${ARN}:${QueueUrl.split("/").at(-1)}` };
  }
  const index = IndexName ? `/index/${IndexName}` : "";
  const resource = `arn:aws:dynamodb:${ARN}:table/${TableName ?? Object.keys(RequestItems)[0]}${index}`;
  return { action: `dynamodb:${operation}`, resource };
}

/** The stack's only wildcard stands for a connection's id, so no other is understood. */
export function allows(statements, { action, resource }) {
  return statements.some(
    ({ Effect, Action, Resource }) =>
      Effect === "Allow" &&
      [Action].flat().includes(action) &&
      [Resource].flat().includes(resource.replace(/(?<=\/@connections\/).*/, "*")),
  );
}

/** A proxy between one function and AWS. It records each call, and enforces the IAM policy. */
export async function startIamProxy(upstream: string, statements) {
  const calls = [];
  const server = await serve(async ({ method, url, headers }, body) => {
    const permission = permissionFor(headers["x-amz-target"], JSON.parse(body));
    const allowed = allows(statements, permission);
    calls.push({ ...permission, allowed });
    if (!allowed) return { status: 400, body: JSON.stringify({ __type: "AccessDeniedException" }) };
    const forwarded = send(upstream + url, { method, headers, agent: false }).end(body);
    const [answer] = await once(forwarded, "response");
    const { connection: _, ...kept } = answer.headers;
    return { status: answer.statusCode, headers: kept, body: await buffer(answer) };
  });
  return { ...server, calls };
}
