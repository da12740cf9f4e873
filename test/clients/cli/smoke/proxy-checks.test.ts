import { expect, test } from "vitest";
import { whyShared } from "../../../../clients/cli/smoke/proxy-checks.ts";

const SITE = "https://cards.example.com";
const ELSEWHERE = "198.51.100.1";
const CALLER = "203.0.113.5";

test.for([
  ["a tunnel in front of a proxy", "127.0.0.1", "believed", /tunnel/],
  ["a bare tunnel", "::1", "absent", /tunnel/],
  ["a proxy that names no caller", "172.17.0.1", "absent", /no X-Forwarded-For/],
  ["a proxy that isn't trusted", "172.17.0.1", "ignored", /isn't trusted/],
])("callers share an address behind %s", ([, address, forwardedFor, reason]) => {
  expect(whyShared(SITE, ELSEWHERE, { address, forwardedFor, port: 8787 })).toMatch(reason);
});

test.for([
  ["a proxy that is set up well", SITE, ELSEWHERE, CALLER, "believed", 8787],
  ["that proxy, from its own machine", SITE, "127.0.1.1", "127.0.0.1", "believed", 8787],
  ["a server with its own TLS", SITE, ELSEWHERE, CALLER, "absent", 443],
  ["a forwarded port", "http://cards.example.com", ELSEWHERE, CALLER, "absent", 8787],
  ["the gateway on AWS", SITE, ELSEWHERE, CALLER, null, null],
])("no fault is found with %s", ([, server, serverAddress, address, forwardedFor, port]) => {
  expect(whyShared(server, serverAddress, { address, forwardedFor, port })).toBeNull();
});
