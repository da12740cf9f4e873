import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useGames } from "../home/use-games.ts";
import { playChime, wakeSound } from "./sound.ts";

const GESTURES = ["click", "keydown"];

/** Chimes when a game begins to wait on the player. Those that waited as the page opened make no sound. */
export function Chime(): null {
  const { items } = useGames("active", { shown: false });
  const before = useRef<readonly string[] | undefined>(undefined);
  useLayoutEffect(() => {
    const known = before.current;
    before.current = items?.flatMap(({ id, yourTurn }) => (yourTurn ? id : []));
    if (known && before.current?.some((id) => !known.includes(id))) void playChime();
  }, [items]);

  useEffect(() => {
    for (const gesture of GESTURES) addEventListener(gesture, wakeSound);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, wakeSound);
    };
  }, []);
  return null;
}
