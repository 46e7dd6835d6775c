import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Snapshot = Schemas["Snapshot"];
export type LogEntry = Schemas["LogEntry"];
export type GameInfo = Schemas["GameInfo"];
export type GameRecord = Schemas["Record"];
export type Pieces = Schemas["Pieces"];
export type Shown = Schemas["Shown"];
export type Outcome = Schemas["OutcomeInfo"];
export type SeatInfo = Schemas["SeatInfo"];
