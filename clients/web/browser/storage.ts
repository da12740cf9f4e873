import { ROOT_PATH } from "./root.ts";

/** Two servers under one origin must not share a session. */
export const PREFIX = `matchem${ROOT_PATH}.`;

/** Some in-app browsers refuse storage. There, values are kept here until the page closes. */
const unsaved = new Map<string, string>();

function textOf(key: string): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null";
  } catch {
    return "null";
  }
}

export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(textOf(key));
  } catch {
    return null;
  }
}

export function keep(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

function storedKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function keysStartingWith(start: string): string[] {
  return [...new Set([...storedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

export function forgetAll(): void {
  unsaved.clear();
  for (const key of storedKeys()) localStorage.removeItem(PREFIX + key);
}
