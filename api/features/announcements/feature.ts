import type { Feature } from "../../feature.ts";
import { announcementJob } from "./announce.ts";

/** Tells a table of each line of talk: by an unread mark, a notification and a frame. */
export const announcements: Feature = { name: "announcements", jobs: [announcementJob] };
