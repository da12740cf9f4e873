import type { Context } from "hono";
import { basePath } from "hono/route";

/** Where the app is mounted in another, such as `/cards`. Empty at the root. */
export function mountPath(context: Context): string {
  return basePath(context).replace(/\/$/, "");
}

/** The path under which callers reach the app. A proxy may have taken it off the request. */
export function publicPath(context: Context, publicUrl: string): string {
  return new URL(publicUrl).pathname.replace(/\/$/, "") || mountPath(context);
}
