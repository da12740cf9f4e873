#!/usr/bin/env node
import { createRequire } from "node:module";
import { MatchemError } from "../sdk/error.ts";
import { Arguments, CommandError, UsageError } from "./arguments.ts";
import { COMMANDS } from "./catalogue/index.ts";
import { helpFor, overview } from "./help.ts";
import { Interrupted, interruptByClosedPipe } from "./terminal/interruption.ts";
import { clearStatus, print, printJson, printNotice } from "./terminal/output.ts";
import { styled } from "./terminal/text.ts";

async function run([name, ...args]: readonly string[]): Promise<number> {
  if (name === "--version" || name === "-v") {
    print(createRequire(import.meta.url)("matchem/package.json").version);
    return 0;
  }
  if (name === "help" && args[0]) return run([args[0], "--help"]);
  if (name === undefined || ["help", "--help", "-h"].includes(name)) {
    for (const line of overview()) (name ? print : printNotice)(...line);
    return name ? 0 : 2;
  }
  const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!command) throw new UsageError(`There is no command "${name}".`);
  const given = new Arguments(command, args);
  if (!given.has("help")) return command.run(given);
  for (const line of helpFor(name, command)) print(...line);
  return 0;
}

const ADVICE: Readonly<Record<string, string>> = {
  unauthorized:
    ' Sign in with "matchem login --token -". For a browser, run "matchem logout" first, then "matchem login".',
  insufficient_scope:
    ' Do this in Settings in a browser, or make such a token there for "matchem login --token -".',
};

function codeOf(error: unknown): string {
  if (error instanceof MatchemError) return error.code;
  return error instanceof UsageError ? "misuse" : "failed";
}

/** Prints why a command failed, and returns its exit code. */
function report(error: unknown, [name = "", ...args]: readonly string[]): number {
  if (error instanceof Interrupted) return error.exitCode;
  if (args.includes("--json")) {
    const detail = error instanceof Error ? error.message : String(error);
    printJson({ error: { code: codeOf(error), detail } });
  }
  if (error instanceof UsageError) {
    const topic = Object.hasOwn(COMMANDS, name) ? `${name} ` : "";
    printNotice(styled("red", error.message), ` See "matchem ${topic}--help".`);
    return 2;
  }
  if (error instanceof CommandError || error instanceof MatchemError) {
    printNotice(styled("red", error.message), ADVICE[codeOf(error)] ?? "");
    return 1;
  }
  // The message may quote a server, so it is sanitized like all other output.
  const trace = error instanceof Error ? (error.stack ?? error.message) : String(error);
  for (const line of trace.split("\n")) printNotice(line);
  return 1;
}

const argv = process.argv.slice(2);
// A closed standard output ends a command. `serve` keeps running, without its log.
if (argv[0] !== "serve") {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return interruptByClosedPipe();
    printNotice(`Can't write the output: ${error.message}`);
    process.exit(1);
  });
}
process.exitCode = await run(argv).catch((error: unknown) => report(error, argv));
clearStatus();
