import type { Answer } from "../contract/operation.ts";
import { invalid, PROBLEMS, Problem } from "../problem.ts";

export function readIdempotencyKey(header: string | undefined): string | null {
  if (header === undefined) return null;
  const key = /^"(.*)"$/s.exec(header)?.[1] ?? header;
  // A header has one character for each byte, so a key in UTF-8 is decoded to be counted.
  const length = [...Buffer.from(key, "latin1").toString()].length;
  if (length >= 1 && length <= 255) return key;
  throw invalid({
    pointer: "/Idempotency-Key",
    detail: "Give 1 to 255 characters, such as a UUID.",
  });
}

export function keyReused(): Problem {
  return new Problem(
    PROBLEMS.idempotency_key_reused,
    "This Idempotency-Key was used for another route or body. Use a new key for each new request.",
  );
}

export function repeatHeaders({ repeated }: { readonly repeated: boolean }): Answer["headers"] {
  return repeated ? { "Idempotent-Replayed": "true" } : undefined;
}
