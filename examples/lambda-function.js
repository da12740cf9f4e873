// The API function with middleware of your own. lambda-stack.js deploys it.
import { Hono } from "hono";
import { handle } from "hono/aws-lambda";
import { createApp } from "matchem/lambda";

const app = new Hono();
app.use(async (c, next) => {
  await next();
  c.header("X-Club", process.env.CLUB_NAME);
});
app.route("/", createApp());

export const handler = handle(app);
