import { CfnOutput, CfnParameter, SecretValue, Stack } from "aws-cdk-lib";
import type { Construct } from "constructs";
import { Matchem } from "./matchem.ts";
import { type Deployment, stackNameOf } from "./variables.ts";

/** One stage. Its name is the only fixed name, so several stages can share an account. */
export class MatchemStack extends Stack {
  constructor(scope: Construct, { stage, settings, ...props }: Deployment) {
    super(scope, stackNameOf(stage), {
      description: `MATCH'EM game server, stage ${stage}`,
      tags: { application: "matchem", stage },
    });
    // Percent-encoded, since CloudFormation gives a template back with `?` for all that isn't ASCII.
    this.addMetadata("MatchemSettings", `?${new URLSearchParams(settings)}`);
    // CloudFormation hides it, and keeps its value from one deployment to the next.
    const signupKey = new CfnParameter(this, "SignupKey", {
      description: "Closes sign-up to callers who don't send this key. Empty leaves it open.",
      noEcho: true,
      default: "",
    });
    const smtpUrl = props.mailFrom
      ? new CfnParameter(this, "SmtpUrl", {
          description: "The mail server: smtp://user:password@host:587, or smtps://.",
          noEcho: true,
          allowedPattern: "smtps?://\\S+",
        })
      : undefined;
    const server = new Matchem(this, "Server", {
      ...props,
      signupKey: SecretValue.cfnParameter(signupKey),
      smtpUrl: smtpUrl && SecretValue.cfnParameter(smtpUrl),
    });
    new CfnOutput(this, "Url", { value: server.url, description: "The play mat and the API" });
    new CfnOutput(this, "TableName", {
      value: server.table.tableName,
      description: "MATCHEM_TABLE, for the operator commands",
    });
    if (props.monitoring !== "essential")
      new CfnOutput(this, "DashboardName", { value: server.dashboard.dashboardName });
  }
}
