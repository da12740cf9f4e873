import type { JsonWebKey } from "node:crypto";
import { createPublicKey } from "node:crypto";
import { isoBase64URL, isoCBOR } from "@simplewebauthn/server/helpers";

/** COSE's labels and values, from RFC 9053 and RFC 8230. */
const [TYPE, ALGORITHM, CURVE, X, Y, MODULUS, EXPONENT] = [1, 3, -1, -2, -3, -1, -2] as const;
const NIST_CURVES = new Map<unknown, string>([
  [1, "P-256"],
  [2, "P-384"],
  [3, "P-521"],
]);

/** A shorter modulus has no room for a SHA-256 signature. */
const LEAST_RSA_BITS = 512;

function asJwk(key: Map<number, unknown>): JsonWebKey {
  const bytes = (label: number): string => {
    const value = key.get(label);
    return value instanceof Uint8Array ? Buffer.from(value).toString("base64url") : "";
  };
  const [type, algorithm, curve] = [key.get(TYPE), key.get(ALGORITHM), key.get(CURVE)];
  if (type === 1 && algorithm === -8 && curve === 6)
    return { kty: "OKP", crv: "Ed25519", x: bytes(X) };
  if (type === 2 && algorithm === -7)
    return { kty: "EC", crv: NIST_CURVES.get(curve) ?? "", x: bytes(X), y: bytes(Y) };
  return type === 3 && algorithm === -257
    ? { kty: "RSA", n: bytes(MODULUS), e: bytes(EXPONENT) }
    : {};
}

/** Whether a COSE key, in base64url, could verify a signature. Registration signs nothing, so it doesn't show that. */
export function isUsableKey(publicKey: string): boolean {
  try {
    const key = asJwk(isoCBOR.decodeFirst(isoBase64URL.toBuffer(publicKey)));
    const { modulusLength = 0, publicExponent = 0n } =
      createPublicKey({ key, format: "jwk" }).asymmetricKeyDetails ?? {};
    const isOdd = publicExponent % 2n === 1n;
    return key.kty !== "RSA" || (modulusLength >= LEAST_RSA_BITS && isOdd && publicExponent > 1n);
  } catch {
    return false;
  }
}
