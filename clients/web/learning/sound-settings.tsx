import type { VNode } from "preact";
import * as m from "#messages/sound";
import { Check } from "../widgets/form.tsx";
import { chimeOn, setChime } from "./chime-setting.ts";
import { playChime } from "./sound.ts";

export function SoundSettings(): VNode {
  function choose(on: boolean): void {
    setChime(on);
    if (on) void playChime();
  }
  return (
    <section class="panel">
      <h2>{m.heading()}</h2>
      <Check
        label={m.chimeLabel()}
        name="chime"
        checked={chimeOn.value}
        onChange={({ currentTarget }) => choose(currentTarget.checked)}
      />
      <p class="quiet">{m.chimeNote()}</p>
    </section>
  );
}
