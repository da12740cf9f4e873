import { CreateTableCommand, DynamoDBClient, waitUntilTableExists } from "@aws-sdk/client-dynamodb";
import { runFunction } from "./function.ts";
import { gatewayEvent } from "./gateway-event.ts";
import { ARN, startIamProxy } from "./iam-proxy.ts";
import { serve } from "./loopback.ts";
import { SOCKET_API_ID, startSocketGateway } from "./socket-gateway.ts";
import { resolve, type Synthesized } from "./template.ts";

async function createTable(stack: Synthesized, endpoint: string, TableName: string) {
  const [table] = stack.all("DynamoDB::Table");
  const { KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode } = table;
  const client = new DynamoDBClient({ endpoint });
  const { TableDescription } = await client.send(
    new CreateTableCommand({
      TableName,
      KeySchema,
      AttributeDefinitions,
      GlobalSecondaryIndexes,
      BillingMode,
      StreamSpecification: { StreamEnabled: true, ...table.StreamSpecification },
    }),
  );
  await waitUntilTableExists({ client, maxWaitTime: 30, minDelay: 0.1 }, { TableName });
  client.destroy();
  return {
    [table.id]: TableName,
    [`${table.id}.Arn`]: `arn:aws:dynamodb:${ARN}:table/${TableName}`,
    [`${table.id}.StreamArn`]: TableDescription.LatestStreamArn,
  };
}

/** The function behind the API's route that fits, or else behind its default. */
function routeFor(stack: Synthesized, api, fits: (key: string) => boolean) {
  const routes = stack.all("ApiGatewayV2::Route").filter(({ ApiId }) => ApiId.Ref === api.id);
  const { Target } =
    routes.find(({ RouteKey }) => fits(RouteKey)) ??
    routes.find(({ RouteKey }) => RouteKey === "$default");
  const { IntegrationUri } = stack
    .all("ApiGatewayV2::Integration")
    .find(({ id }) => resolve(Target, {}) === `integrations/${id}`);
  return stack.functions.find(({ id }) => resolve(IntegrationUri, {}).includes(`${id}.Arn`)).name;
}

function takesPath(path: string) {
  return (key: string) => {
    const prefix = /^ANY (.*)\{proxy\+\}$/.exec(key)?.[1];
    return prefix ? path.startsWith(prefix) && path !== prefix : key === `ANY ${path}`;
  };
}

/** Sets the template up on a stand-in for AWS: its table, its functions, and its two APIs on loopback. */
export async function deploy(stack: Synthesized, endpoint: string, parameters = {}) {
  const functions = {};
  const [httpApi, socketApi] = ["HTTP", "WEBSOCKET"].map((protocol) =>
    stack.all("ApiGatewayV2::Api").find(({ ProtocolType }) => ProtocolType === protocol),
  );
  const sockets = await startSocketGateway(
    stack.all("ApiGatewayV2::Stage").find(({ ApiId }) => ApiId.Ref === socketApi.id).StageName,
    (routeKey, event) =>
      functions[routeFor(stack, socketApi, (key) => key === routeKey)].invoke(event),
    functions,
  );
  const gateway = await serve(async ({ method, url, headers }, body) => {
    const event = gatewayEvent(method, url, headers, body);
    const answer =
      await functions[routeFor(stack, httpApi, takesPath(event.rawPath))].invoke(event);
    return {
      status: answer.statusCode,
      headers: answer.headers,
      body: Buffer.from(answer.body, answer.isBase64Encoded ? "base64" : "utf8"),
    };
  });
  const physical = (id: string) => `${stack.stackName}-${id}`;
  const tableName = physical("table");
  const known = {
    SignupKey: stack.template.Parameters.SignupKey?.Default,
    ...parameters,
    ...(await createTable(stack, endpoint, tableName)),
    [`${httpApi.id}.ApiEndpoint`]: gateway.url,
    [`${socketApi.id}.ApiEndpoint`]: sockets.url,
    [socketApi.id]: SOCKET_API_ID,
    "AWS::Partition": "aws",
    "AWS::Region": ARN.split(":")[0],
    "AWS::AccountId": ARN.split(":")[1],
  };
  for (const { id } of stack.all("SQS::Queue")) {
    known[id] = `${endpoint}/123456789012/${physical(id)}`;
    known[`${id}.Arn`] = `arn:aws:sqs:${ARN}:${physical(id)}`;
  }
  const stops = [gateway.stop, sockets.stop];
  for (const resource of resolve(stack.functions, known)) {
    const iamProxy = await startIamProxy(endpoint, resource.statements);
    const running = runFunction(resource, iamProxy.url);
    functions[resource.name] = { ...resource, ...running, calls: iamProxy.calls };
    stops.push(running.stop, iamProxy.stop);
  }
  return {
    url: gateway.url,
    sockets,
    tableName,
    functions,
    resolve: (value) => resolve(value, known),
    denied: () => Object.values(functions).flatMap(({ calls }) => calls.filter((c) => !c.allowed)),
    stop() {
      for (const stop of stops) stop();
    },
  };
}
