declare const self: ServiceWorkerGlobalScope;

export const worker = self;

/** The path that the mat is served under, such as `/cards`, or none. */
export const ROOT_PATH = new URL(".", location.href).pathname.slice(0, -1);

// TypeScript's library leaves out what not every browser has.
declare global {
  interface NotificationOptions {
    actions?: { action: string; title: string }[];
    renotify?: boolean;
  }
}
