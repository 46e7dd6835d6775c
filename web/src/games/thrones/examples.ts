/** Small views for unit tests, with only the fields that they name. */
import type { Option, Question, View } from "./types";

export const option = (move: string, more: Partial<Option> = {}): Option =>
  ({ move, label: move, seat: null, cost: null, ...more }) as Option;

export const question = (kind: Question["kind"], ...options: Option[]): Question =>
  ({ kind, options }) as Question;

export const view = (more: Partial<View> = {}): View =>
  ({ pieces: [], planned: [], challenge: null, always_ask: false, ...more }) as View;
