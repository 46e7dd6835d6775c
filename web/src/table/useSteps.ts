import { useEffect, useState } from "preact/hooks";
import type { LogEntry } from "../api/types";

const BEAT_MS = 450;

interface Steps {
  step?: LogEntry;
  told: number;
}

/** Acts out new log entries one at a time. Those before `start` are old news. */
export function useSteps(log: LogEntry[], start: number): Steps {
  const [done, setDone] = useState(start);
  const from = Math.max(start, done);
  const next = log.findIndex((entry, index) => index >= from && entry.beats > 0);
  const step = log[next];
  useEffect(() => {
    if (!step) return;
    const waiting = log.slice(next).reduce((sum, entry) => sum + entry.beats, 0);
    const speed = waiting > 60 ? 0.1 : 1; // a tab that was asleep catches up
    const timer = setTimeout(() => setDone(next + 1), step.beats * BEAT_MS * speed);
    return () => clearTimeout(timer);
  }, [step]);
  return { step, told: step ? next + 1 : log.length };
}
