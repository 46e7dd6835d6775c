import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api/http";
import { forgetPlace, noteVisit, type Place, placesAt } from "../api/places";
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
  /** Why this device lost a seat, or did not get one. */
  news?: string;
  tell(news: string | undefined): void;
  /** Call after getting a seat. */
  seated(): void;
}

/** Changes whenever the device gains or loses a seat. */
export const tokensOf = (places: Place[]): string => places.map(({ token }) => token).join();

export function useViewers(table: string): Viewers {
  const [places, setPlaces] = useState(() => placesAt(table));
  const [lives, setLives] = useState<Record<string, Live>>({});
  const [news, tell] = useState<string>();
  // A tab that the browser restored is nobody, and on a shared device we cannot tell who it is.
  const arriving = useRef(!document.hidden && places.length === 1);
  const refresh = (): void => setPlaces(placesAt(table));
  const wanted = places.length ? places : [undefined];
  const lose = ({ seat, token }: Place, { snapshot, error }: Live): void => {
    const name = places.length > 1 && snapshot?.seats[seat]?.name;
    forgetPlace(table, token);
    tell(`${name ? `${name}: ` : ""}${error?.message}`);
    refresh();
  };
  useEffect(() => {
    noteVisit(table);
    // Another tab may seat someone. A seat that it has lost, this tab's own socket will report.
    const onStorage = (): void => {
      setPlaces((old) => (placesAt(table).length > old.length ? placesAt(table) : old));
    };
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }, [table]);
  useEffect(() => {
    const stops = wanted.map((place) =>
      follow(table, place, arriving.current, (live) => {
        if (place && live.error?.status === 401) lose(place, live);
        else setLives((old) => ({ ...old, [place?.token ?? ""]: live }));
      }),
    );
    arriving.current = false;
    return () => {
      for (const stop of stops) stop();
    };
  }, [table, tokensOf(places)]);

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
    news,
    tell,
    seated: () => {
      tell(undefined);
      refresh();
    },
  };
}

export const nameOf = ({ snapshot }: Viewer): string =>
  snapshot.seats[snapshot.seat ?? -1]?.name ?? "";

/** The one of this browser's viewers who may act for the host, if any. */
export const inCharge = (viewers: Viewer[]): Viewer | undefined =>
  viewers.find(({ snapshot }) => snapshot.in_charge);
