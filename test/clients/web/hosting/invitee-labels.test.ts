import { expect, test } from "vitest";
import { inviteeLabel } from "../../../../clients/web/hosting/invitee-labels.ts";

test("two opponents of one name are told apart", () => {
  const score = { won: 1, lost: 0, lastPlayedAt: "2027-03-05T12:00:00Z" };
  const all = [
    { player: { id: "a", name: "Kim" }, score },
    { player: { id: "b", name: "KIM" } },
    { player: { id: "c", name: "Ben" }, score },
  ];
  expect(all.map((one) => inviteeLabel(one, all))).toEqual([
    expect.stringMatching(/^Invite Kim #1 · you won 1, lost 0 · last played \d Mar 2027/),
    "Invite KIM #2 · no finished game",
    "Invite Ben · you won 1, lost 0",
  ]);
});
