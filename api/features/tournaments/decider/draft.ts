import type { TournamentEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { TournamentState } from "./state.ts";

/** The events of one decision so far, and the state after them. */
export class Draft {
  readonly events: TournamentEvent[] = [];
  readonly #at: string;
  state: TournamentState;

  constructor(state: TournamentState, at: string) {
    this.state = state;
    this.#at = at;
  }

  record(event: TournamentEvent): void {
    this.events.push(event);
    this.state = evolve(this.state, event, this.#at);
  }
}
