import { fork } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** What Lambda itself adds to a function's variables, and the stand-in's address. */
export function runtimeVariables(endpoint: string) {
  return {
    AWS_REGION: "us-east-1",
    AWS_ACCESS_KEY_ID: "test",
    AWS_SECRET_ACCESS_KEY: "test",
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_ENDPOINT_URL: endpoint,
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  };
}

/** Runs a synthesized asset as Lambda does: in processes of its own, each with one event at a time. */
export function runFunction(
  { name: functionName, folder, Handler, Timeout, Environment },
  endpoint: string,
) {
  const [module, name] = Handler.split(".");
  const file = ["mjs", "js"].map((type) => join(folder, `${module}.${type}`)).find(existsSync);
  const [started, idle] = [[], []];
  /** The lines that it has written, unparsed. */
  const output: string[] = [];

  function coldStart() {
    const child = fork(join(import.meta.dirname, "runtime.js"), [file, name, Timeout], {
      cwd: folder,
      execArgv: [],
      env: {
        ...Environment?.Variables,
        ...runtimeVariables(endpoint),
        AWS_ACCESS_KEY_ID: functionName,
      },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    createInterface(child.stdout).on("line", (line) => output.push(line));
    started.push(child);
    return child;
  }

  async function invoke(event) {
    const child = idle.pop() ?? coldStart();
    const { result, error } = await new Promise((settle) => {
      const died = () => settle({ error: "The function's process ended." });
      child.once("exit", died).once("message", (answer) => {
        child.off("exit", died);
        idle.push(child);
        settle(answer);
      });
      child.send(event);
    });
    if (error) throw new Error(error);
    return result;
  }

  return {
    invoke,
    output,
    lines: () => output.map((line) => JSON.parse(line)),
    stop() {
      for (const child of started) child.kill("SIGKILL");
    },
  };
}
