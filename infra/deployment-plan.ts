import { meantName } from "../api/platform/settings/names.ts";
import { type Environment, StartError } from "../api/platform/settings/variables.ts";
import { LOST_LETTER, settingsOfTemplate } from "./deployed-settings.ts";
import { deployedTemplate } from "./deployed-stack.ts";
import type { Settings } from "./variables.ts";
import { FIRST_RUN, REMEMBERED, readDeployment, settingsIn, stackNameOf } from "./variables.ts";

export interface DeploymentPlan {
  /** For `cdk`, from its command on. */
  readonly args: readonly string[];
  /** The variables for each run of it. */
  readonly runs: readonly Environment[];
}

interface Wishes {
  readonly unset: string[];
  /** Leaves the deployed stack unread. */
  onlyGiven: boolean;
  command: "deploy" | "diff";
  readonly passedOn: string[];
}

const NAMES: readonly string[] = Object.values(REMEMBERED);

/** By hand, since all that isn't ours goes to `cdk` as it was written. */
function readArguments(args: readonly string[]): Wishes {
  const wishes: Wishes = { unset: [], onlyGiven: false, command: "deploy", passedOn: [] };
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === "--only-given") wishes.onlyGiven = true;
    else if (arg === "--diff") wishes.command = "diff";
    else if (/^--unset(=|$)/.test(arg))
      wishes.unset.push(...(arg.slice("--unset=".length) || rest.shift() || "").split(","));
    else wishes.passedOn.push(arg);
  }
  return wishes;
}

function checkUnset(name: string, given: Settings): void {
  if (name in given) throw new StartError(`${name} is both given and unset. Leave one out.`);
  if (NAMES.includes(name)) return;
  const meant = meantName(name, NAMES);
  throw new StartError(
    meant
      ? `--unset takes a setting's name. Did you mean ${meant}?`
      : `--unset takes any of: ${NAMES.join(", ")}. To open sign-up, give "--parameters SignupKey=".`,
  );
}

/** Null for a new stack. Going on without them would silently undo them all. */
async function deployedSettings(
  stack: string,
  environment: Environment,
  args: string[],
): Promise<Settings | null> {
  try {
    const template = await deployedTemplate(stack, environment, args);
    return template === null ? null : settingsOfTemplate(template);
  } catch (error) {
    const cause = String(error).replaceAll(/\s+/g, " ");
    throw new StartError(
      `Nothing was deployed, as the settings of ${stack} can't be read (${cause}). That takes credentials, a region, cloudformation:DescribeStacks and cloudformation:GetTemplate. Or give every setting, and "--only-given".`,
    );
  }
}

function changeLines(before: Settings, after: Settings): string[] {
  return NAMES.flatMap((name) => {
    const [old, next] = [before[name], after[name]];
    if (old === next) return old ? `  keeps    ${name}=${old}` : [];
    if (!next) return `  unsets   ${name} (was ${old})`;
    return old ? `  changes  ${name}=${next} (was ${old})` : `  sets     ${name}=${next}`;
  });
}

/** The deployed stack's settings, with those that are given in their place. Throws a `StartError`. */
export async function planDeployment(
  environment: Environment,
  args: readonly string[],
  tell: (line: string) => void,
): Promise<DeploymentPlan> {
  const { unset, onlyGiven, command, passedOn } = readArguments(args);
  const stack = stackNameOf(readDeployment(environment).stage);
  const given = settingsIn(environment);
  for (const name of unset) checkUnset(name, given);
  const deployed = onlyGiven ? {} : await deployedSettings(stack, environment, passedOn);
  const kept = Object.fromEntries(
    Object.entries(deployed ?? {}).filter(([name]) => !unset.includes(name) && !(name in given)),
  );
  const lost = Object.keys(kept).find((name) => kept[name]?.includes(LOST_LETTER));
  if (lost) {
    throw new StartError(
      `CloudFormation doesn't give back the letters of ${lost} that aren't ASCII. Give it once more, and it is remembered.`,
    );
  }
  const variables = { ...environment, ...kept };
  const { settings, deletionProtection } = readDeployment(variables);

  const lines = changeLines(deployed ?? {}, settings);
  tell(lines.length > 0 ? `${stack}:` : `${stack} has the default settings.`);
  for (const line of lines) tell(line);
  const plan = { args: [command, "--app", "tsx infra/app.ts", ...passedOn], runs: [variables] };
  if (deployed || deletionProtection === false || command === "diff") return plan;
  // CloudFormation can't roll a protected table back, and a template can't tell a creation from an update.
  tell(`${stack} is new, so it is deployed twice. The second run only protects its table.`);
  return { ...plan, runs: [{ ...variables, [FIRST_RUN]: "on" }, variables] };
}
