import { useEffect, useState } from "preact/hooks";
import { post } from "../api/http";
import { forgetPlace, type Place, placesAt } from "../api/memory";
import { follow, type Live } from "../api/socket";
import type { Snapshot } from "../api/types";

/** One seat of this browser's, or a spectator if it holds none. */
export interface Viewer extends Live {
  snapshot: Snapshot;
  token?: string;
  send(route: string, body?: object): Promise<unknown>;
}

export interface Viewers {
  all: Viewer[];
  places: Place[];
  unreachable: boolean;
  error?: string;
  /** A seat was freed, or moved to another device. */
  lostSeat: boolean;
  /** Why the seat code in the address was refused. */
  badCode?: string;
  /** Call after getting a seat. */
  refresh(): void;
}

export function useViewers(table: string): Viewers {
  const [places, setPlaces] = useState(() => placesAt(table));
  const [lives, setLives] = useState<Record<string, Live>>({});
  const [lostSeat, setLostSeat] = useState(false);
  const refresh = (): void => setPlaces(placesAt(table));
  const wanted = places.length ? places : [undefined];
  useEffect(() => {
    const stops = wanted.map((place) =>
      follow(table, place, (live) => {
        if (place && live.error?.status === 401) {
          forgetPlace(table, place.token);
          setLostSeat(true);
          return refresh();
        }
        setLives((old) => ({ ...old, [place?.token ?? ""]: live }));
      }),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [table, places]);

  const heard = wanted.map((place) => ({ token: place?.token, live: lives[place?.token ?? ""] }));
  const all = heard.flatMap(({ token, live }): Viewer[] => {
    const send: Viewer["send"] = (route, body = {}) =>
      post(`tables/${table}/${route}`, body, token);
    return live?.snapshot ? [{ ...live, snapshot: live.snapshot, token, send }] : [];
  });
  return {
    all,
    places,
    unreachable: heard.some(({ live }) => live?.connected === false),
    error: heard.find(({ live }) => live?.error)?.live?.error?.message,
    lostSeat,
    refresh,
  };
}

export const nameOf = ({ snapshot }: Viewer): string =>
  snapshot.seats[snapshot.seat ?? -1]?.name ?? "";

/** The one of this browser's viewers who may act for the host, if any. */
export const inCharge = (viewers: Viewer[]): Viewer | undefined =>
  viewers.find(({ snapshot }) => snapshot.in_charge);
