import type { Writable } from "node:stream";
import type { Logger } from "../../platform/logger.ts";
import { logFields } from "../../platform/logger.ts";
import { type Environment, ON_OR_OFF, readVariable } from "../../platform/settings/variables.ts";

const FLUSH_AFTER_MS = 20;
const MOST_BYTES_WAITING = 1024 * 1024;

export interface LogOutput {
  readonly log: Logger;
  flush(): void;
}

/** To standard output. With `MATCHEM_LOG` off, only errors. */
export function standardLog(environment: Environment): LogOutput {
  const logsAll = readVariable(environment, "MATCHEM_LOG", ON_OR_OFF) ?? true;
  const { log, flush } = logTo(process.stdout);
  return {
    flush,
    log(line) {
      if (logsAll || line.error) log(line);
    },
  };
}

/** JSON lines, gathered into few writes. A reader that is slow or gone loses lines, and stops nothing. */
export function logTo(stream: Writable): LogOutput {
  let pending = "";
  stream.on("error", () => {});
  function flush(): void {
    if (pending && stream.writable && stream.writableLength < MOST_BYTES_WAITING)
      stream.write(pending);
    pending = "";
  }
  return {
    flush,
    log(line) {
      if (!pending) setTimeout(flush, FLUSH_AFTER_MS).unref();
      pending += `${JSON.stringify(logFields(line, Date.now()))}\n`;
    },
  };
}
