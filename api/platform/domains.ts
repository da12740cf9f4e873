import { domainToASCII, domainToUnicode } from "node:url";

/** An email address with its domain as DNS and SMTP spell it. Anything else is left as it is. */
export function asciiAddress(address: string): string {
  // Only letters, since `domainToASCII` would drop whatever follows a slash, for one.
  return address.replace(/(?<=@)[\p{L}\p{M}\p{N}.。-]+$/u, (domain) => domainToASCII(domain));
}

/** An email address with its domain as people write it. */
export function unicodeAddress(address: string): string {
  return address.replace(/(?<=@)[^@]+$/, (domain) => domainToUnicode(domain) || domain);
}

const PRIVATE_NAME =
  /^[^.]*$|\.(\d+|localhost|localdomain|local|internal|invalid|test|lan|home|home\.arpa)$/;

/** The address's host, unless that is an IP address or a name that only a private network knows. */
export function publicHostName(url: string): string | null {
  const name = new URL(url).hostname.replace(/\.$/, "");
  return PRIVATE_NAME.test(name) ? null : name;
}
