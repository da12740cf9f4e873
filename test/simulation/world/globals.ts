export { PlainRequest as Request, PlainResponse as Response } from "./messages.ts";
export {
  fakeClearTimeout as clearTimeout,
  fakeJitter as "Math.random",
  fakeNow as "Date.now",
  fakeNow as "performance.now",
  fakeSetTimeout as setTimeout,
} from "./timers.ts";
