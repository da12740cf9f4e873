import * as z from "zod";
import type { Infer } from "../../platform/http/schema.ts";
import { named, timeSchema } from "../../platform/http/schema.ts";
import { seatedPlayer } from "../games/schemas/responses.ts";

export const talkMessageSchema = named("Message", () =>
  z.object({
    id: z.string().describe("Ids of one game sort in the order in which they were said."),
    player: seatedPlayer(),
    text: z.string().describe("Plain text. Never render it as markup."),
    createdAt: timeSchema(),
  }),
);

/** A line of table talk, as the API, the stream and notifications show it. */
export type TalkMessage = Infer<typeof talkMessageSchema>;
