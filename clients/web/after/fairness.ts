import * as m from "#messages/fairness";
import { replay } from "../../../engine/evolve.ts";
import { redactFor } from "../../../engine/redact.ts";
import { commitmentOf } from "../../../engine/shuffle.ts";
import { verify } from "../../../engine/verify.ts";
import type { GameRecord } from "../../sdk/index.ts";
import type { Witness } from "../game/feed/memory.ts";
import { startsWithShown } from "../game/feed/shown.ts";

export interface Finding {
  /** `unknown` where this browser didn't see enough to tell. */
  readonly outcome: "passed" | "failed" | "unknown";
  readonly text: string;
}

export interface Evidence extends Witness {
  readonly playerId: string | null;
}

function finding(passed: boolean, good: string, bad: string): Finding {
  return passed ? { outcome: "passed", text: good } : { outcome: "failed", text: bad };
}

function unknown(text: string): Finding {
  return { outcome: "unknown", text };
}

function ofCommitment({ seed }: GameRecord, { commitment }: Evidence): Finding {
  if (commitment === undefined) {
    return unknown(m.noCommitment());
  }
  return finding(commitmentOf(seed) === commitment, m.seedAsCommitted(), m.seedNotAsCommitted());
}

function ofEntropy({ events }: GameRecord, { entropy, seatedBy, playerId }: Evidence): Finding {
  if (events.some((event) => event.type === "seatTakenOver" && event.player?.id === playerId))
    return unknown(m.tookOverSeat());
  if (entropy === undefined) {
    return unknown(m.noRandomnessKept());
  }
  const joins = events.filter((event) => event.type === "playerJoined");
  const seating = joins.findLast(({ player }) => player.id === playerId);
  const stayed = joins.findLast(({ seat }) => seat === seating?.seat) === seating;
  const kept = stayed && seating?.entropy === entropy;
  if (!kept && joins.some((join) => join.entropy === entropy)) {
    return unknown(m.leftSeat());
  }
  // Asking again gives the same seat, which keeps the entropy of the first request.
  if (!kept && (seatedBy === "rematch" || seatedBy === "quick")) {
    return unknown(seatedBy === "rematch" ? m.rematchAskedElsewhere() : m.gameAskedElsewhere());
  }
  return finding(
    kept,
    seatedBy === "joining" ? m.randomnessAfterCommitment() : m.randomnessBeforeCommitment(),
    m.randomnessMissing(),
  );
}

function ofShown({ events }: GameRecord, { shown, playerId }: Evidence): Finding {
  if (!shown) {
    return unknown(m.noMovesKept());
  }
  const end = replay(events);
  const seen = events.map((event) => redactFor(end, event, playerId));
  const agrees = startsWithShown(seen, shown);
  if (agrees && shown.version < seen.length) {
    return unknown(m.endNotSeen());
  }
  return finding(agrees, m.sameAsShown(), m.differsFromShown());
}

/**
 * A server could forge a record that verifies, so it is also compared with what this browser saw.
 */
export function checkFairness(record: GameRecord, evidence: Evidence): Finding[] {
  const verdict = verify(record);
  if (!verdict.ok) {
    const text = verdict.seq === null ? m.recordWrong() : m.recordWrongAt({ number: verdict.seq });
    return [{ outcome: "failed", text }];
  }
  const text = m.recordVerified({ count: verdict.events });
  return [
    { outcome: "passed", text },
    ofShown(record, evidence),
    ofCommitment(record, evidence),
    ofEntropy(record, evidence),
  ];
}
