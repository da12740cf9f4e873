import { createRequire } from "node:module";

export const { generateRequestDetails, getVapidHeaders } = createRequire(import.meta.url)(
  "web-push",
);
