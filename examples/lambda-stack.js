// A CDK app that deploys lambda-function.js as the API: npx cdk deploy --app "node examples/lambda-stack.js"
import { join } from "node:path";
import { App, CfnOutput, Stack } from "aws-cdk-lib";
import { Code } from "aws-cdk-lib/aws-lambda";
import { build } from "esbuild";
import { Matchem } from "matchem/infra";

const app = new App();
const outdir = join(app.outdir, "api");
await build({
  entryPoints: { index: join(import.meta.dirname, "lambda-function.js") },
  outdir,
  bundle: true,
  minify: true,
  platform: "node",
});

const stack = new Stack(app, "Club");
const server = new Matchem(stack, "Cards", { apiCode: Code.fromAsset(outdir) });
server.functions.api.addEnvironment("CLUB_NAME", "Tuesday Night");
new CfnOutput(stack, "Url", { value: server.url });
