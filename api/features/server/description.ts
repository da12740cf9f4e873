import * as z from "zod";
import { LANGUAGES } from "#messages/languages";
import manifest from "../../../package.json" with { type: "json" };
import type { Services } from "../../platform/contract/services.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { named, timeSchema } from "../../platform/http/schema.ts";
import { iso } from "../../platform/time.ts";

export const serverSchema = named("Server", () =>
  z.object({
    version: z.string(),
    time: timeSchema().describe("Deadlines go by this clock."),
    signup: z.enum(["open", "key"]).describe("Whether signing up needs the host's key."),
    email: z.boolean().describe("Whether it sends mail."),
    passkeys: z.boolean().describe("Whether passkeys work here."),
    languages: z
      .array(z.string())
      .describe("The BCP 47 tags of those that the mat and notifications come in."),
    pushKey: z.string().nullable().describe("The VAPID public key, in base64url."),
  }),
);

export type ServerDescription = Infer<typeof serverSchema>;

export async function describeServer(
  services: Services,
  baseUrl: string,
): Promise<ServerDescription> {
  const offers = await Promise.all(
    services.features.map((feature) => feature.describeServer?.(services, baseUrl)),
  );
  const own: ServerDescription = {
    version: manifest.version,
    time: iso(services.now()),
    signup: services.settings.signupKey === null ? "open" : "key",
    email: false,
    passkeys: false,
    languages: LANGUAGES.map(({ tag }) => tag),
    pushKey: null,
  };
  return Object.assign(own, ...offers);
}
