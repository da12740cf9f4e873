import { httpHandler } from "../http-handler.ts";
import { createApp } from "../index.ts";

export const handler = httpHandler(createApp());
