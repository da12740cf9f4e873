import { isUtf8 } from "node:buffer";
import { unescape as percentDecode } from "node:querystring";

const FORM_ENCODED = /^[\w.~*%-]+(\+[\w.~*%-]+)*$/;

/**
 * The client's id, where a library sends it as the user of Basic authorization. RFC 6749 has it
 * form-encoded, but many send it as it is, and Python's in Latin-1.
 */
export function basicClientId(authorization = ""): string | null {
  const credentials = /^Basic +(\S+)$/i.exec(authorization)?.[1];
  if (!credentials) return null;
  const bytes = Buffer.from(credentials, "base64");
  const user = bytes.toString(isUtf8(bytes) ? "utf8" : "latin1").replace(/:[^:]*$/, "");
  return FORM_ENCODED.test(user) ? percentDecode(user.replaceAll("+", " ")) : user;
}
