import { expect, test } from "vitest";
import { eventually } from "../kit/receiver.ts";
import { openStream } from "../kit/stream.ts";
import { organize } from "../kit/tournaments.ts";
import { withMoto } from "./kit/cloud.ts";

const startCloud = withMoto();

test("a knockout runs to its winner within each function's policy, and its frames arrive", async () => {
  const cloud = await startCloud();
  cloud.run();
  const cup = await organize(cloud.api, 3);
  const [ada, ben, cy] = cup.players;
  const stream = await openStream(ada);
  await cup.start();
  await stream.until(({ tournament }) => tournament?.status === "playing");
  await cy.ok("POST", `${cup.path}/leave`);
  const { gameId } = await eventually(async () => {
    const open = await cup.open();
    expect(open).toMatchObject([{ round: 2 }]);
    return open[0];
  });
  await ben.ok("POST", `/v1/games/${gameId}/resign`);
  await stream.until(({ tournament }) => tournament?.status === "finished");
  expect(await ada.all("/v1/me/tournaments")).toMatchObject([{ winner: ada.id }]);
}, 180_000);
