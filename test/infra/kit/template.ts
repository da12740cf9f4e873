import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App } from "aws-cdk-lib";
import { MatchemStack } from "../../../infra/stack.ts";
import { readDeployment } from "../../../infra/variables.ts";

/** Makes each function name its asset's folder, as it does under the `cdk` command. */
export const ASSET_CONTEXT = { "aws:cdk:enable-asset-metadata": true };

/** A CDK app whose output lasts until `remove` is called. */
export function scratchApp() {
  const outdir = mkdtempSync(join(tmpdir(), "matchem-cdk-"));
  const app = new App({ outdir, context: ASSET_CONTEXT });
  return { app, outdir, remove: () => rmSync(outdir, { recursive: true, force: true }) };
}

/** The stack that `npm run deploy` would deploy under these variables. */
export function synthesize(variables = {}) {
  const { app, outdir, remove } = scratchApp();
  const { stackName } = new MatchemStack(app, readDeployment(variables));
  const { template } = app.synth().getStackByName(stackName);
  return { ...stackIn(outdir, stackName, template), remove };
}

/** A template whose assets are in `outdir`. */
export function stackIn(outdir: string, stackName: string, template) {
  const all = (type: string) =>
    Object.entries(template.Resources)
      .filter(([, { Type }]) => Type === `AWS::${type}`)
      .map(([id, { Properties, ...rest }]) => ({ id, ...rest, ...Properties }));
  const functions = all("Lambda::Function").map((resource) => ({
    ...resource,
    name: /(Api|Site|React|Jobs|Sockets)Function/.exec(resource.id)[1].toLowerCase(),
    folder: join(outdir, resource.Metadata["aws:asset:path"]),
    statements: all("IAM::Policy")
      .filter(({ Roles }) => Roles.some(({ Ref }) => Ref === resource.Role["Fn::GetAtt"][0]))
      .flatMap(({ PolicyDocument }) => PolicyDocument.Statement),
  }));
  return {
    stackName,
    template,
    all,
    functions,
    function: (name: string) => functions.find((found) => found.name === name),
  };
}

export type Synthesized = ReturnType<typeof synthesize>;

/** Fills in references as CloudFormation does. What `known` lacks becomes its own name. */
export function resolve(value, known: Record<string, string>) {
  if (Array.isArray(value)) return value.map((entry) => resolve(entry, known));
  if (typeof value !== "object" || value === null) return value;
  const name = value.Ref ?? value["Fn::GetAtt"]?.join(".");
  if (name) return known[name] ?? name;
  if (value["Fn::Join"]) return resolve(value["Fn::Join"][1], known).join(value["Fn::Join"][0]);
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [key, resolve(entry, known)]),
  );
}
