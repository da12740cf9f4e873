import { once } from "node:events";
import { createConnection, type Socket } from "node:net";
import { codeOf } from "../../platform/error-code.ts";
import type {
  Attributes,
  Item,
  Key,
  Query,
  Table,
  Value,
  WriteOptions,
} from "../../platform/table/table.ts";
import { TableUnavailable } from "../../platform/table/table.ts";
import { linesOf } from "../lines.ts";
import { messageOf, OperatorError } from "../report.ts";
import { atSocketAddress } from "./address.ts";
import type { Call, Reply } from "./protocol.ts";

/** Answers are read as the types of the calls that they answer. */
type Waiting = (reply: Reply<never>) => void;

/** The embedded table of a running server, by way of its socket. */
export class SocketTable implements Table {
  readonly #socket: Socket;
  readonly #waiting = new Map<number, Waiting>();
  readonly #listening: Promise<void>;
  #lastId = 0;
  #ended = false;

  private constructor(socket: Socket) {
    this.#socket = socket;
    this.#listening = this.#listen();
  }

  /** Null where no server is listening. */
  static async connect(dataFolder: string): Promise<SocketTable | null> {
    try {
      return await atSocketAddress(dataFolder, async (address) => {
        const socket = createConnection(address);
        await once(socket, "connect");
        return new SocketTable(socket);
      });
    } catch (error) {
      if (["ENOENT", "ENOTDIR", "ECONNREFUSED"].includes(codeOf(error))) return null;
      const reason = codeOf(error) === "EACCES" ? "run this as its owner" : messageOf(error);
      throw new OperatorError(`The folder ${dataFolder} can't be used: ${reason}.`);
    }
  }

  get(key: Key): Promise<Item | null> {
    return this.#call({ method: "get", args: [key] });
  }

  query(query: Query): Promise<Item[]> {
    return this.#call({ method: "query", args: [query] });
  }

  put(item: Item, options: WriteOptions = {}): Promise<boolean> {
    return this.#call({ method: "put", args: [item, options] });
  }

  update(
    key: Key,
    changes: Readonly<Record<string, Value | null>>,
    options: WriteOptions = {},
  ): Promise<boolean> {
    return this.#call({ method: "update", args: [key, changes, options] });
  }

  delete(key: Key, options: WriteOptions = {}): Promise<boolean> {
    return this.#call({ method: "delete", args: [key, options] });
  }

  add(key: Key, amount: number, attributes: Attributes): Promise<number> {
    return this.#call({ method: "add", args: [key, amount, attributes] });
  }

  getMany(keys: readonly Key[]): Promise<Item[]> {
    return this.#call({ method: "getMany", args: [keys] });
  }

  scan(after: Key | null, limit: number): Promise<Item[]> {
    return this.#call({ method: "scan", args: [after, limit] });
  }

  async close(): Promise<void> {
    this.#socket.destroy();
    await this.#listening;
  }

  async #call<Result>(call: Call): Promise<Result> {
    const id = ++this.#lastId;
    const reply = await new Promise<Reply<Result>>((resolve) => {
      this.#waiting.set(id, resolve);
      if (this.#ended) this.#failAll();
      else this.#socket.write(`${JSON.stringify({ id, ...call })}\n`);
    });
    if ("error" in reply) throw new TableUnavailable(reply.error);
    return reply.result;
  }

  async #listen(): Promise<void> {
    this.#socket.on("error", () => {});
    try {
      for await (const line of linesOf(this.#socket.setEncoding("utf8"), Infinity)) {
        const reply: Reply<never> = JSON.parse(line);
        this.#waiting.get(reply.id)?.(reply);
        this.#waiting.delete(reply.id);
      }
    } catch {
      // However the connection ended, the calls that wait are told below.
    }
    this.#ended = true;
    this.#failAll();
  }

  #failAll(): void {
    for (const [id, waiting] of this.#waiting) waiting({ id, error: "the server has stopped." });
    this.#waiting.clear();
  }
}
