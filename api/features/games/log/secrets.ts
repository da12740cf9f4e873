import type { Services } from "../../../platform/contract/services.ts";
import { randomId } from "../../../platform/ids.ts";
import type { Secrets } from "./commit.ts";

export function newSecrets({ random, dealing = random }: Services): Secrets {
  return { seed: dealing(32).toString("hex"), secret: randomId(random) };
}
