import { expect, test } from "vitest";
import {
  type Card,
  cardsOf,
  evolve,
  type GameState,
  legalMoves,
  type Move,
  redact,
  redactFor,
  replay,
  sorted,
  verify,
  view,
} from "../../engine/index.ts";
import { disguised, disguisedEvent } from "./kit/disguise.ts";
import { writtenMove } from "./kit/notation.ts";
import {
  forGames,
  type RandomInt,
  some,
  someAutoplay,
  withSubstitutes,
} from "./kit/random-games.ts";

/** The legal moves, and others that are near them: some of the cards held, or a stray one. */
function movesToTry(state: GameState, seat: number, randomInt: RandomInt): Move[] {
  const held = state.seats[seat]?.cards ?? [];
  const plays: Card[][] = [
    ...Array.from({ length: 12 }, () => some(held, randomInt(5), randomInt)),
    [...some(held, randomInt(2), randomInt), randomInt(13) + 1],
    ["wild"],
  ];
  const tries = plays.map((cards): Move => ({ type: "play", cards }));
  return [...legalMoves(state, seat), ...tries, { type: "draw" }];
}

test("the random games reach every kind of event in play, and every ending", () => {
  const seen = new Set<string>();
  forGames(100, ({ table }) => {
    for (const event of table.log) {
      seen.add("reason" in event ? event.reason : event.type);
      if (event.type === "cardsPlayed" && event.forced) seen.add(event.autoplay ?? "forced");
      if (event.type === "cardsDrawn" && event.count === 0) seen.add("empty pile");
    }
  });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...["pileReshuffled", "turnTimedOut", "playerResigned", "forced", "empty pile"],
      ...["matches", "leads", "timeAdded"],
      ...["out", "turnLimit", "chips", "resignation", "abandoned"],
    ]),
  );
});

test("no card is made or lost, after any event", () => {
  forGames(100, ({ table }) => {
    const deck = cardsOf(table.state.settings.rules.deck).join();
    let state: GameState | null = null;
    for (const event of table.log) {
      state = evolve(state, event);
      if (!state.hand) continue;
      const atSeats = state.seats.flatMap((seat) => [...seat.cards, ...seat.station.flat()]);
      expect(sorted([...atSeats, ...state.hand.pile, ...state.hand.aside]).join()).toBe(deck);
    }
  });
});

test("a move is accepted exactly when legalMoves lists it, and it is listed once", () => {
  forGames(100, ({ table, states }, randomInt) => {
    for (const state of some(states, 10, randomInt)) {
      for (const seat of state.seats.keys()) {
        const listed = legalMoves(state, seat).map(writtenMove);
        expect(new Set(listed).size).toBe(listed.length);
        expect(listed.length > 0).toBe(state.turn?.seat === seat);
        for (const move of movesToTry(state, seat, randomInt)) {
          const name = writtenMove(
            move.type === "play" ? { ...move, cards: sorted(move.cards) } : move,
          );
          expect(table.attempt({ type: "move", seat, move }, state).ok).toBe(listed.includes(name));
        }
      }
    }
  });
});

test("a snapshot through JSON, plus the tail, equals a full replay", () => {
  forGames(100, ({ table: { log, state } }, randomInt) => {
    const cut = 1 + randomInt(log.length);
    const snapshot = JSON.parse(JSON.stringify(replay(log.slice(0, cut))));
    expect(replay(JSON.parse(JSON.stringify(log.slice(cut))), snapshot)).toEqual(state);
    expect(replay(log)).toEqual(state);
  });
});

test("later events never change an earlier state", () => {
  forGames(50, ({ table, states }, randomInt) => {
    for (const state of some(states, 3, randomInt)) {
      expect(state).toEqual(replay(table.log.slice(0, state.version)));
    }
  });
});

test("hidden cards change no view, and no refusal", () => {
  forGames(100, ({ table, states }, randomInt) => {
    for (const state of some(states, 5, randomInt)) {
      for (const viewer of [null, ...state.seats.keys()]) {
        const twin = disguised(state, viewer, randomInt);
        expect(JSON.stringify(view(twin, viewer))).toBe(JSON.stringify(view(state, viewer)));
        if (viewer === null) continue;
        for (const move of movesToTry(state, viewer, randomInt)) {
          const [real, other] = [state, twin].map((game) => {
            const decision = table.attempt({ type: "move", seat: viewer, move }, game);
            return decision.ok || JSON.stringify(decision);
          });
          expect(other).toBe(real);
        }
      }
    }
  });
});

test("hidden cards change no viewer's events", () => {
  forGames(100, ({ table: { log, state } }) => {
    for (const viewer of [null, ...state.seats.keys()]) {
      const real = log.map((event) => redact(event, viewer));
      const other = log.map((event) => redact(disguisedEvent(event, viewer), viewer));
      expect(JSON.stringify(other)).toBe(JSON.stringify(real));
    }
  });
});

test("a seat's autoplay settings change nobody else's view, events or refusals", () => {
  let hidden = 0;
  forGames(60, ({ table, states }, randomInt) => {
    for (const viewer of [null, ...table.state.seats.keys()]) {
      const bare = ({ settings, autoplay, ...event }) => {
        hidden += Number(!!settings);
        return event.type === "autoplaySet" ? event : { ...event, forced: undefined };
      };
      const twins = table.log.map((event) => (event.seat === viewer ? event : bare(event)));
      const feed = (log) => JSON.stringify(log.map((event) => redact(event, viewer)));
      expect(feed(twins)).toBe(feed(table.log));
      for (const state of some(states, 5, randomInt)) {
        const seats = state.seats.map((seat, at) =>
          at === viewer ? seat : { ...seat, autoplaySettings: someAutoplay(state, at, randomInt) },
        );
        const twin = { ...state, seats };
        expect(JSON.stringify(view(twin, viewer))).toBe(JSON.stringify(view(state, viewer)));
        if (viewer === null) continue;
        for (const command of [
          { type: "setAutoplay", seat: viewer, matches: true, leads: [1 + randomInt(13)] },
          { type: "addTime", seconds: 1, giver: viewer },
          { type: "move", seat: viewer, move: { type: "draw" } },
        ]) {
          const [real, other] = [state, twin].map((game) => table.attempt(command, game));
          expect(other.ok || other).toEqual(real.ok || real);
        }
      }
    }
  });
  expect(hidden).toBeGreaterThan(0);
});

test("where seats change hands, each person sees the cards and settings of their own time, and the record verifies", () => {
  let takeovers = 0;
  const check = ({ table: { log, state, record } }) => {
    expect(verify(record)).toEqual({ ok: true, events: log.length });
    const holders = state.seats.map((_, seat) => `p${seat}`);
    // By event: who may see each seat's cards, and who holds it.
    const [mayKnow, holding] = [[], []];
    let deal = 0;
    for (const [index, event] of log.entries()) {
      if (event.type === "handDealt") deal = index;
      if (event.type === "seatTakenOver") {
        takeovers++;
        holders[event.seat] = event.player?.id;
        for (const earlier of mayKnow.slice(deal)) earlier[event.seat].push(event.player?.id);
      }
      mayKnow.push(holders.map((id) => [id]));
      holding.push([...holders]);
    }
    const people = log.flatMap((event) => event.player?.id ?? (event.invited || []));
    for (const id of new Set(people)) {
      const wanted = log.map((event, index) => {
        const seat = mayKnow[index].findIndex((ids) => ids.includes(id));
        const { settings, autoplay, ...cardsOnly } = redact(event, seat < 0 ? null : seat);
        return holding[index][seat] === id ? redact(event, seat) : cardsOnly;
      });
      expect(JSON.stringify(log.map((event) => redactFor(state, event, id)))).toBe(
        JSON.stringify(wanted),
      );
    }
  };
  forGames(60, check, withSubstitutes());
  expect(takeovers).toBeGreaterThan(20);
});

test("a seat's own events tell it every card that it holds", () => {
  forGames(50, ({ table: { log, state } }) => {
    for (const [seat, { cards, resigned }] of state.seats.entries()) {
      let held: Card[] = [];
      for (const event of log.map((event) => redact(event, seat))) {
        if (event.type === "handDealt") held = [...(event.cards ?? [])];
        if (event.type === "cardsDrawn") held.push(...(event.cards ?? []));
        if (event.type === "cardsPlayed" && event.seat === seat) {
          for (const card of event.cards) held.splice(held.indexOf(card), 1);
        }
      }
      expect(resigned ? [] : sorted(held)).toEqual(cards);
    }
  });
});

test("every game ends, within the turns that its rules allow, with no gap in its log", () => {
  forGames(300, ({ table: { log, state } }) => {
    const { players, rules } = state.settings;
    const hands = players * (rules.handsToWin - 1) + 1;
    expect(state.status).toBe("finished");
    expect(state.turnsStarted).toBeLessThanOrEqual(hands * rules.handTurnLimit + players);
    expect(log.every((event, index) => event.seq === index + 1)).toBe(true);
    expect(log.findIndex((event) => event.type === "gameFinished")).toBe(log.length - 1);
  });
});
