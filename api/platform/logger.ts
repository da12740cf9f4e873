/** One line for a request or a job. It lists what may be logged: ids, never content. */
export interface LogLine {
  readonly kind: "request" | "job" | "react" | "server";
  /** The operation's id, the kind of job, or what the server was doing. */
  readonly name: string;
  readonly requestId?: string | undefined;
  readonly method?: string | undefined;
  readonly status?: number | undefined;
  /** A problem's code, or how a job ended. */
  readonly code?: string | undefined;
  readonly playerId?: string | undefined;
  readonly gameId?: string | undefined;
  /** A job's item. */
  readonly key?: string | undefined;
  readonly durationMs?: number | undefined;
  /** How long after it fell due a job began. */
  readonly lateMs?: number | undefined;
  readonly error?: string | undefined;
}

/** Figures for a dashboard, by name. */
export type Metrics = Readonly<Record<string, number>>;

export type Logger = (line: LogLine) => void;

export function describeError(error: unknown): string {
  if (error instanceof AggregateError) return describeError(error.errors[0]);
  if (!(error instanceof Error)) return "A value that is no error was thrown.";
  // A syntax error quotes its input, which may be a stored item.
  const message = error instanceof SyntaxError ? "" : error.message;
  const frames = (error.stack ?? "").split("\n").filter((line) => line.startsWith("    at "));
  return [`${error.name}: ${message}`, ...frames.slice(0, 4).map((line) => line.trim())].join(" ");
}

export function logFields(line: LogLine, now: number): Record<string, unknown> {
  return { time: new Date(now).toISOString(), level: line.error ? "error" : "info", ...line };
}
