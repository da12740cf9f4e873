import { expect, test } from "vitest";
import { isPublicAddress, urlFault } from "../../../../api/platform/outbound/guard.ts";
import { parseAllowedHost } from "../../../../api/platform/settings/allowed-hosts.ts";

// Pure functions: nothing here opens a connection.
const fault = (url, ...allowed) => urlFault(new URL(url), allowed.map(parseAllowedHost));

test.each([
  ...["0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.1", "169.254.169.254", "172.16.0.1"],
  ...["192.0.2.1", "192.168.1.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
  ...["::", "::1", "fc00::1", "fd00:ec2::254", "fe80::1", "fec0::1", "ff02::1", "2001:db8::1"],
  ...[
    "::ffff:127.0.0.1",
    "::127.0.0.1",
    "64:ff9b::7f00:1",
    "64:ff9b:1::1",
    "2002:7f00:1::",
    "2001::1",
  ],
  "not an address",
])("%s is not public", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(["1.1.1.1", "172.32.0.1", "2606:4700::1111"])("%s is public", (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test.each([
  ...["2130706433", "0x7f000001", "0177.0.0.1", "127.1", "127.0.0.1.", "１２７.0.0.1"],
  ...[
    "[::1]",
    "[::ffff:7f00:1]",
    "localhost",
    "LOCALHOST.",
    "a.localhost",
    "printer.local",
    "intranet",
  ],
])("https://%s is local, however it is written", (host) => {
  expect(fault(`https://${host}/hook`)).toMatch(/private or local.*MATCHEM_WEBHOOK_ALLOW/);
});

test("only HTTPS passes unlisted, and a user name is not taken for the host", () => {
  expect(fault("https://example.com:8443/hook")).toBeNull();
  expect(fault("http://example.com/")).toContain("plain HTTP");
  expect(fault("ftp://example.com/", "example.com")).toContain("https://");
  expect(fault("https://example.com:pw@10.0.0.1/", "example.com")).toContain("private");
});

test("an allowed host is matched whole, on its port if it names one", () => {
  expect(fault("http://localhost:9000/", "localhost")).toBeNull();
  expect(fault("http://localhost:9000/", "LocalHost:9000")).toBeNull();
  expect(fault("http://localhost/", "localhost:80")).toBeNull();
  expect(fault("http://[::1]:9000/", "[::1]:9000")).toBeNull();
  expect(fault("http://[::1]:9000/", "::1")).toBeNull();
  expect(fault("http://localhost:9001/", "localhost:9000")).not.toBeNull();
  expect(fault("http://a.localhost/", "localhost")).not.toBeNull();
});
