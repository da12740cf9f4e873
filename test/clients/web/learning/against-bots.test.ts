import { expect, test } from "vitest";
import { extend } from "../../../../clients/viewer/timeline.ts";
import { isAgainstBots } from "../../../../clients/web/learning/against-bots.ts";
import { redact } from "../../../../engine/index.ts";
import { started } from "../../../engine/kit/table.ts";

const handOver = { type: "handOver", seat: 0, invited: null, bot: null, by: "player" };

test.each([
  ["one person and a bot", true, () => started({ bots: ["easy"] })],
  [
    "two people, of whom one has resigned",
    false,
    () => started({ players: 3, bots: ["easy"] }).resign(1),
  ],
  ["a bot in a person's seat", false, () => started().do({ ...handOver, seat: 1, bot: "easy" })],
  [
    "a substitute against a bot",
    false,
    () =>
      started({ bots: ["easy"] })
        .do({ ...handOver, invited: "p9" })
        .join("p9"),
  ],
  ["an organizer", false, () => started({ bots: ["easy"], organizer: { id: "o", name: "o" } })],
])("with %s, whether a hint is offered is %s", (_, offered, deal) => {
  const feed = deal().log.map((event) => redact(event, 0));
  expect(isAgainstBots(extend([], feed, 0))).toBe(offered);
});
