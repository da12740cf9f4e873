import * as z from "zod";
import type { Infer } from "../../platform/http/schema.ts";
import { idSchema, lazySchema, named, timeSchema } from "../../platform/http/schema.ts";
import { validate } from "../../platform/http/validation.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { eventSchema } from "../games/schemas/events.ts";
import { gameSchema, statusSchema } from "../games/schemas/responses.ts";
import { talkMessageSchema } from "../talk/message-schema.ts";
import { FRAME_BYTES, MAX_WATCHED } from "./limits.ts";

type Typed<Type extends string> = { type: z.ZodLiteral<Type> };

function frame<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  description: string,
  fields: Fields,
): z.ZodObject<z.core.util.Writeable<Typed<Type> & Fields>> {
  const typed: Typed<Type> = { type: z.literal(type) };
  const name = `${type.charAt(0).toUpperCase()}${type.slice(1)}Frame`;
  return named(name, () => z.object({ ...typed, ...fields }).describe(description))();
}

export const clientFrame = named("ClientFrame", () => {
  const gameId = idSchema().max(64);
  return z
    .discriminatedUnion("type", [
      frame("hello", "The first frame. It is answered with `ready`.", {}),
      frame(
        "watch",
        `Adds a game that you may see, up to ${MAX_WATCHED}. It is answered with \`game\`.`,
        {
          gameId,
          watchCode: z
            .string()
            .max(64)
            .nullish()
            .describe("From the host's link, for a private game."),
        },
      ),
      frame("unwatch", "Takes back a `watch`.", { gameId }),
      frame("ping", "Keeps the stream open. It is answered with `pong`.", {}),
    ])
    .describe("What a client sends on its stream. The server skips types that it doesn't know.");
});

export const serverFrame = named("ServerFrame", () =>
  z
    .discriminatedUnion("type", [
      frame("ready", "Later changes will be sent, at best effort. Catch up now.", {
        time: timeSchema(),
      }),
      frame("game", "A game has changed.", {
        game: gameSchema(),
        events: z
          .array(eventSchema())
          .describe("Those that led to `game.version`, or none. Fill a gap from the feed."),
      }),
      frame("gone", "You may no longer see this game.", { gameId: idSchema() }),
      frame("message", "Table talk, in a game that you sit in or organize.", {
        gameId: idSchema(),
        message: talkMessageSchema(),
      }),
      frame("tournament", "A tournament that you are in or organize has changed. Fetch it.", {
        tournament: z.object({ id: idSchema(), status: statusSchema(), version: z.int() }),
      }),
      frame("pong", "The answer to `ping`.", {}),
      frame("problem", "A frame was refused, or the stream is about to be closed.", {
        code: z.string().describe("One of the API's problem codes."),
        detail: z.string(),
        gameId: idSchema().optional().describe("The game that it concerns."),
      }),
    ])
    .describe("What the server sends on a stream. Skip types that you don't know."),
);

export type ClientFrame = Infer<typeof clientFrame>;
export type ServerFrame = Infer<typeof serverFrame>;

const envelope = lazySchema(() => z.object({ frame: clientFrame() }));

/** Null for a type that this release doesn't know. Throws a Problem for a bad frame. */
export function parseFrame(text: string): ClientFrame | null {
  if (Buffer.byteLength(text) > FRAME_BYTES.fromClient) {
    throw new Problem(PROBLEMS.body_too_large, `A frame may have ${FRAME_BYTES.fromClient} bytes.`);
  }
  const frame = parseJson(text);
  if (typeof frame !== "object" || !frame || !("type" in frame) || typeof frame.type !== "string") {
    throw new Problem(
      PROBLEMS.malformed_body,
      'Send a JSON object with a type, such as {"type":"hello"}.',
    );
  }
  const known = clientFrame().options.some(({ shape }) => shape.type.value === frame.type);
  return known ? validate(envelope(), { frame }).frame : null;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function problemFrame({ type, message }: Problem, gameId?: string): ServerFrame {
  return { type: "problem", code: type.code, detail: message, gameId };
}

/** The frame's text. One that is too large leaves its events, or else the game too, to be fetched. */
export function encodeFrame(frame: ServerFrame): string {
  const text = JSON.stringify(frame);
  if (frame.type !== "game") return text;
  const bytes = Buffer.byteLength(text);
  if (bytes > FRAME_BYTES.withEvents && frame.events.length > 0)
    return encodeFrame({ ...frame, events: [] });
  if (bytes <= FRAME_BYTES.most) return text;
  const tooLarge = new Problem(
    PROBLEMS.body_too_large,
    "The game has changed, but is too large for a frame. Fetch it.",
  );
  return encodeFrame(problemFrame(tooLarge, frame.game.id));
}
