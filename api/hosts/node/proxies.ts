import type { IncomingMessage } from "node:http";
import { TLSSocket } from "node:tls";
import ipaddr from "ipaddr.js";
import type { Arrival } from "../../platform/contract/operation.ts";
import type { Environment, Syntax } from "../../platform/settings/variables.ts";
import { listOf, readVariable } from "../../platform/settings/variables.ts";

type Network = [ipaddr.IPv4 | ipaddr.IPv6, number];

export interface TrustedProxies {
  readonly networks: readonly Network[];
  readonly mostHops: number;
}

/** One hop only: behind a tunnel, every caller of the proxy comes from loopback too. */
const ON_LOOPBACK: TrustedProxies = {
  networks: [ipaddr.parseCIDR("127.0.0.0/8"), ipaddr.parseCIDR("::1/128")],
  mostHops: 1,
};

/** A base URL is stored with a webhook or a stream. */
const LONGEST_BASE_URL = 300;

function parseNetwork(text: string): Network | null {
  if (ipaddr.isValidCIDR(text)) return ipaddr.parseCIDR(text);
  if (!ipaddr.IPv4.isValidFourPartDecimal(text) && !ipaddr.IPv6.isValid(text)) return null;
  const address = ipaddr.process(text);
  return [address, address.kind() === "ipv4" ? 32 : 128];
}

const NETWORKS = listOf({
  expected: "addresses or networks, such as 127.0.0.1 or 10.0.0.0/8",
  parse: parseNetwork,
});

const NETWORKS_OR_NONE: Syntax<Network[]> = {
  expected: `${NETWORKS.expected}, or none`,
  parse: (text) => (/^none$/i.test(text) ? [] : NETWORKS.parse(text)),
};

export function readTrustedProxies(environment: Environment): TrustedProxies {
  const networks = readVariable(environment, "MATCHEM_TRUSTED_PROXIES", NETWORKS_OR_NONE);
  return networks ? { networks, mostHops: Infinity } : ON_LOOPBACK;
}

function isTrusted(address: string, { networks }: TrustedProxies): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return networks.some((network) => network[0].kind() === parsed.kind() && parsed.match(network));
}

/** Some proxies add the caller's port. */
function withoutPort(hop: string): string {
  return /^\[(.+)\](?::\d+)?$/.exec(hop)?.[1] ?? /^([\d.]+):\d+$/.exec(hop)?.[1] ?? hop;
}

/** Reads `X-Forwarded-For` from its end, and only as far as trusted proxies wrote it. */
function forwardedAddress(peer: string, header: string, proxies: TrustedProxies): string | null {
  let address: string | null = null;
  for (const hop of header.split(",").reverse().slice(0, proxies.mostHops)) {
    const earlier = withoutPort(hop.trim());
    if (!isTrusted(address ?? peer, proxies) || !ipaddr.isValid(earlier)) break;
    address = earlier;
  }
  return address;
}

function baseUrlOf(
  { headers, socket }: IncomingMessage,
  path: string,
  proxies: TrustedProxies,
): string | undefined {
  const forwarded = (name: string): string | undefined => {
    const first = headers[`x-forwarded-${name}`]?.toString().split(",")[0]?.trim();
    return first && isTrusted(socket.remoteAddress ?? "", proxies) ? first : undefined;
  };
  const host = forwarded("host") ?? headers.host ?? headers[":authority"]?.toString() ?? "";
  // A page's own origin shows TLS that a proxy doesn't tell of. Some proxies call an upgrade's `wss`.
  const isSecure =
    /^(https|wss)$/i.test(forwarded("proto") ?? "") ||
    socket instanceof TLSSocket ||
    headers.origin === `https://${host}`;
  const url = `${isSecure ? "https" : "http"}://${host}${path}`;
  // Links go unescaped into chat messages and mail headers.
  const isPlain = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.test(host) && /^(\/|$)/.test(path);
  return isPlain && url.length <= LONGEST_BASE_URL && URL.canParse(url)
    ? new URL(url).href.replace(/\/$/, "")
    : undefined;
}

/** `path` is where the app is mounted. */
export function arrivalOf(
  request: IncomingMessage,
  path: string,
  proxies: TrustedProxies,
): Arrival {
  const { remoteAddress: peer = "", localPort: port } = request.socket;
  const header = request.headers["x-forwarded-for"]?.toString();
  const baseUrl = baseUrlOf(request, path, proxies);
  if (!header) return { address: peer, forwardedFor: "absent", port, baseUrl };
  const address = forwardedAddress(peer, header, proxies);
  return {
    address: address ?? peer,
    forwardedFor: address ? "believed" : "ignored",
    port,
    baseUrl,
  };
}
