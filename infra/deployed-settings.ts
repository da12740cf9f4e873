import { parse } from "yaml";
import * as z from "zod";
import { REMEMBERED, type Settings, settingsIn } from "./variables.ts";

/** Stands where CloudFormation may have put `?` for a letter that isn't ASCII. */
export const LOST_LETTER = "\ufffd";

/** A reference to another resource, such as the API's own address, is no setting. */
const literal = z.string().optional().catch(undefined);

/** As far as it shows a setting. */
const templateSchema = z.object({
  Metadata: z.object({ MatchemSettings: literal }).optional(),
  Resources: z.record(
    z.string(),
    z.object({
      Type: z.string(),
      Properties: z
        .object({
          Environment: z.object({ Variables: z.record(z.string(), literal) }),
          Endpoint: literal,
          StageName: literal,
          DefaultRouteSettings: z.object({ ThrottlingRateLimit: z.number().optional() }),
          ScalingConfig: z.object({ MaximumConcurrency: z.number() }),
          DeletionProtectionEnabled: z.boolean(),
        })
        .partial()
        .default({}),
    }),
  ),
});

type Resource = z.output<typeof templateSchema>["Resources"][string];

function shownBy({ Type, Properties: found }: Resource): Settings {
  const only = (name: string, value: string | number | undefined): Settings =>
    value === undefined ? {} : { [name]: String(value) };
  switch (Type) {
    case "AWS::Lambda::Function": {
      const variables = found.Environment?.Variables ?? {};
      const monitoring = variables.MATCHEM_METRICS ? "essential" : undefined;
      return settingsIn({ ...variables, [REMEMBERED.monitoring]: monitoring });
    }
    case "AWS::SNS::Subscription":
      return only(REMEMBERED.alarmEmail, found.Endpoint);
    case "AWS::ApiGatewayV2::Stage":
      // The other stage is the WebSocket API's.
      return found.StageName === "$default"
        ? only(REMEMBERED.requestsPerSecond, found.DefaultRouteSettings?.ThrottlingRateLimit)
        : {};
    case "AWS::Lambda::EventSourceMapping":
      return only(REMEMBERED.jobConcurrency, found.ScalingConfig?.MaximumConcurrency);
    case "AWS::DynamoDB::Table":
      return found.DeletionProtectionEnabled ? {} : { [REMEMBERED.deletionProtection]: "off" };
    default:
      return {};
  }
}

/** The settings that a stack was deployed with. Releases before 0.3.0 kept no record, so their resources are read. */
export function settingsOfTemplate(body: string): Settings {
  const { Metadata, Resources } = templateSchema.parse(parse(body));
  if (Metadata?.MatchemSettings !== undefined)
    return settingsIn(Object.fromEntries(new URLSearchParams(Metadata.MatchemSettings)));
  return Object.fromEntries(
    Object.values(Resources)
      .flatMap((resource) => Object.entries(shownBy(resource)))
      .map(([name, value]) => [name, value.replaceAll("?", LOST_LETTER)]),
  );
}
