import { signal } from "@preact/signals";

/** Shown until dismissed. */
export const notices = signal<readonly string[]>([]);
/** For screen readers alone. */
export const announcement = signal("");

export function notify(text: string): void {
  if (!notices.peek().includes(text)) notices.value = [...notices.peek(), text];
}

export function dismiss(text: string): void {
  notices.value = notices.value.filter((notice) => notice !== text);
}

export function announce(text: string): void {
  // A live region is silent unless its text changes.
  announcement.value = text === announcement.value ? `${text}\u00a0` : text;
}
