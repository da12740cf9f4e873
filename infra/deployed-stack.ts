import { parseArgs } from "node:util";
import {
  CloudFormationClient,
  DescribeStacksCommand,
  GetTemplateCommand,
} from "@aws-sdk/client-cloudformation";
import type { Environment } from "../api/platform/settings/variables.ts";

/** A stack in one of these states has never been deployed whole. */
const NEVER_DEPLOYED = [
  "REVIEW_IN_PROGRESS",
  "CREATE_FAILED",
  "ROLLBACK_COMPLETE",
  "ROLLBACK_FAILED",
];

/** For the account and region that `cdk` will choose from the same arguments and variables. */
function clientFor(environment: Environment, args: string[]): CloudFormationClient {
  const options = { profile: { type: "string" }, region: { type: "string" } } as const;
  const { profile: named, region: given } = parseArgs({ args, options, strict: false }).values;
  const region = given || environment.AWS_REGION || environment.AWS_DEFAULT_REGION;
  // `cdk` also knows an older name for the profile's variable.
  const chosen = environment.AWS_PROFILE || environment.AWS_ACCESS_KEY_ID;
  const profile = named || (!chosen && environment.AWS_DEFAULT_PROFILE) || undefined;
  return new CloudFormationClient({
    ...(typeof profile === "string" && { profile }),
    ...(typeof region === "string" && { region }),
  });
}

/** The template that the stack runs now. Null where it is new. `args` are those for `cdk`. */
export async function deployedTemplate(
  StackName: string,
  environment: Environment,
  args: string[],
): Promise<string | null> {
  const client = clientFor(environment, args);
  try {
    const { Stacks = [] } = await client.send(new DescribeStacksCommand({ StackName }));
    if (NEVER_DEPLOYED.includes(Stacks[0]?.StackStatus ?? "")) return null;
    const asked = new GetTemplateCommand({ StackName, TemplateStage: "Original" });
    return (await client.send(asked)).TemplateBody ?? "";
  } catch (error) {
    if (error instanceof Error && error.message.includes(`${StackName} does not exist`))
      return null;
    throw error;
  } finally {
    client.destroy();
  }
}
