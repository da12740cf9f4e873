import { randomBytes } from "node:crypto";

/** A request as the HTTP API hands it to a function, in payload format 2.0. */
export function gatewayEvent(method: string, target: string, headers = {}, body = Buffer.alloc(0)) {
  const [rawPath, rawQueryString = ""] = target.split("?");
  const isText = /json|text/.test(headers["content-type"] ?? "");
  return {
    version: "2.0",
    routeKey: "$default",
    rawPath,
    rawQueryString,
    // Node has one character for each byte of a header, and the gateway decodes them.
    headers: Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [
        name.toLowerCase(),
        Buffer.from(String(value), "latin1").toString(),
      ]),
    ),
    requestContext: {
      domainName: "abc123.execute-api.us-east-1.amazonaws.com",
      stage: "$default",
      requestId: randomBytes(11).toString("base64"),
      http: { method, path: rawPath, protocol: "HTTP/1.1", sourceIp: "192.0.2.1" },
    },
    isBase64Encoded: body.length > 0 && !isText,
    ...(body.length > 0 && { body: body.toString(isText ? "utf8" : "base64") }),
  };
}
