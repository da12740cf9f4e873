import { parseArgs } from "node:util";

/** The command can't do its work. The exit code is 1. */
export class CommandError extends Error {}

/** The command was called wrongly. The exit code is 2. */
export class UsageError extends CommandError {}

export interface Syntax {
  /** The positional argument's name, such as `FILE`, in brackets if it is optional. */
  readonly operand?: string;
  /** The name of the words that must follow the operand, such as `MOVE`. */
  readonly rest?: string;
  /** Help texts, keyed by usage: `"port N"` takes a value, and `"json"` takes none. */
  readonly options: Readonly<Record<string, string>>;
}

/** A command line, checked against its command's syntax. */
export class Arguments {
  /** Empty where none was given. */
  readonly operand: string;
  readonly rest: readonly string[];
  readonly #values = new Map<string, string>();

  constructor({ operand, rest, options }: Syntax, args: readonly string[]) {
    const kinds = Object.fromEntries(
      [...Object.keys(options), "help"].map((option) => {
        const [name, value] = option.split(" ");
        return [name, { type: value ? "string" : "boolean" } as const];
      }),
    );
    const { tokens, positionals } = parseArgs({
      args,
      options: kinds,
      strict: false,
      tokens: true,
    });
    for (const token of tokens) {
      if (token.kind !== "option") continue;
      const name = token.rawName === "-h" ? "help" : token.name;
      if (!Object.hasOwn(kinds, name)) throw new UsageError(`There is no option ${token.rawName}.`);
      const given = token.inlineValue || (token.value && !token.value.startsWith("--"));
      if (kinds[name].type === "string" && !given) throw new UsageError(`--${name} needs a value.`);
      if (kinds[name].type === "boolean" && given)
        throw new UsageError(`--${name} takes no value.`);
      this.#values.set(name, token.value ?? "");
    }
    this.operand = positionals[0] ?? "";
    this.rest = positionals.slice(1);
    if (this.has("help")) return;
    if (rest && !rest.startsWith("[") && this.rest.length === 0)
      throw new UsageError(`Give ${operand} and ${rest}.`);
    const extra = rest ? undefined : positionals[operand ? 1 : 0];
    if (extra !== undefined) throw new UsageError(`The argument "${extra}" is one too many.`);
    if (operand && !operand.startsWith("[") && !this.operand)
      throw new UsageError(`Give ${operand}.`);
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  text(name: string): string | undefined {
    return this.#values.get(name);
  }

  integer(name: string, min: number, max: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new UsageError(`--${name} takes a whole number from ${min} to ${max}, not "${text}".`);
  }

  /** The entries of an option that is a comma-separated list. */
  choices<Choice extends string>(name: string, known: readonly Choice[]): Choice[] | undefined {
    return this.text(name)
      ?.split(",")
      .map((text) => choiceOf(name, known, text));
  }

  choice<Choice extends string>(name: string, known: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : choiceOf(name, known, text);
  }
}

function choiceOf<Choice extends string>(
  name: string,
  known: readonly Choice[],
  text: string,
): Choice {
  const choice = known.find((one) => one === text.trim().toLowerCase());
  if (!choice) throw new UsageError(`--${name} takes ${known.join(", ")}, not "${text}".`);
  return choice;
}
