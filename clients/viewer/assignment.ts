export interface Assignment {
  readonly seat: number;
  readonly invited: string | null;
  readonly bot: string | null;
}

/** Describes how the host has changed a seat. */
export function assignmentOf({ seat, invited, bot }: Assignment): string {
  if (bot) return `The host gave seat ${seat + 1} to ${bot === "easy" ? "an" : "a"} ${bot} bot.`;
  return invited
    ? `The host invited a player to seat ${seat + 1}.`
    : `The host opened seat ${seat + 1}.`;
}
