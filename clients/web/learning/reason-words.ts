import * as m from "#messages/advice";
import type { Reason } from "./reasons.ts";

export function reasonWords(reason: Reason): string {
  switch (reason.kind) {
    case "onlyMove":
      return m.reasonOnlyMove();
    case "search":
      return m.reasonSearch();
    case "goesOut":
      return m.reasonGoesOut();
    case "leavesWild":
      return m.reasonLeavesWild();
    case "keepsWild":
      return m.reasonKeepsWild();
    case "shedsHighest":
      return m.reasonShedsHighest();
    case "outOnTotal":
      return m.reasonOutOnTotal(reason);
    case "nextDrewOn":
      return m.reasonNextDrewOn(reason);
    case "sparesDraw":
      return m.reasonSparesDraw(reason);
    case "shedsCards":
      return m.reasonShedsCards(reason);
    case "staysFlexible":
      return reason.count === reason.totals
        ? m.reasonMatchesEveryTotal()
        : m.reasonMatchesTotals(reason);
  }
}
