/** A chime and a notification for a player whom the table is waiting for. Each is their choice. */

import { useEffect } from "preact/hooks";
import { recall } from "../api/memory";
import { iconAddress } from "../pieces/Icon";

export type Alert = "sound" | "notification";

/** A decision that the browser passes by itself is gone by then. */
const SETTLE_MS = 600;
const NOTES_HZ = [659, 880];

let speaker: AudioContext | undefined;

export const wants = (alert: Alert): boolean => recall(`alerts.${alert}`) === true;

/** Browsers let sound start only after a press. */
function wakeSpeaker(): Promise<void> {
  speaker ??= new AudioContext();
  return speaker.resume();
}

export async function chime(): Promise<void> {
  const asked = performance.now();
  await wakeSpeaker();
  if (!speaker || performance.now() - asked > 1000) return; // held back until it meant nothing
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = speaker.currentTime + index * 0.13;
    const note = new OscillatorNode(speaker, { frequency });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setTargetAtTime(0.08, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.03, 0.12);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 1);
  }
}

/** Undefined where the browser has none, as phones have none for an ordinary page. */
function notify(title: string, body: string): Notification | undefined {
  try {
    const icon = iconAddress("crown", "#e0a92e");
    const shown = new Notification(title, { body, icon, tag: location.pathname });
    shown.onclick = () => window.focus();
    return shown;
  } catch {
    return undefined;
  }
}

/** Asks the browser's permission, and shows a sample. Gives the reason if that fails. */
export async function tryNotifications(): Promise<string | undefined> {
  if (!isSecureContext) return "Browsers show notifications only for a table served over HTTPS.";
  const unable = "This browser cannot show notifications for a page.";
  if (!("Notification" in window)) return unable;
  if ((await Notification.requestPermission()) !== "granted") {
    return "Notifications are blocked. Allow them for this site in the browser's settings.";
  }
  return notify("Four Crowns", "You will be told like this when it is your turn.")
    ? undefined
    : unable;
}

/** Alerts the player each time that there comes to be something to tell them. */
export function useAlert(news: string | undefined, game: string): void {
  useEffect(() => {
    const wake = (): void => void (wants("sound") && wakeSpeaker());
    addEventListener("click", wake);
    return () => removeEventListener("click", wake);
  }, []);
  useEffect(() => {
    if (!news) return;
    let shown: Notification | undefined;
    const timer = setTimeout(() => {
      if (wants("sound")) chime();
      if (wants("notification") && document.hidden) shown = notify(news, game);
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      shown?.close();
    };
  }, [news]);
}
