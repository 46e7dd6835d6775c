import { useEffect, useState } from "preact/hooks";
import { capitalised } from "./words";

/** The server's refusal, or its silence (status 0), in words fit for the player. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(capitalised(message).replace(/[^.?]$/, "$&."));
  }
}

/** Silence, or a fault on the server's side, which trying again may get past. */
export const isPassing = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status > 500);

export function get<T>(path: string, token?: string): Promise<T> {
  return send(path, token, {});
}

export function post<T>(path: string, body: unknown, token?: string): Promise<T> {
  return send(path, token, { method: "POST", body: JSON.stringify(body) });
}

async function send<T>(path: string, token: string | undefined, init: RequestInit): Promise<T> {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`/api/${path}`, { ...init, headers }).catch(() => {
    throw new ApiError("the server cannot be reached", 0);
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new ApiError(answer.detail ?? byProxy(response.status), response.status);
  return answer;
}

/** A proxy's refusal has no JSON, and over HTTP/2 no status text either. */
function byProxy(status: number): string {
  if (status > 500) return "the server cannot be reached";
  return status === 413 ? "that is too large to send" : `the request failed with status ${status}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const RETRY_MS = 2000;

/** Fetches again when `version` changes or a failure may pass, and keeps the old answer meanwhile. */
export function useFetched<T>(
  path: string | null,
  version?: unknown,
): { data?: T; error?: string } {
  const [result, setResult] = useState<{ data?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const fail = (error: unknown): void => {
      if (!wanted) return;
      setResult((old) => (old.data ? old : { error: messageOf(error) }));
      if (isPassing(error)) setTimeout(ask, RETRY_MS);
    };
    const ask = (): void => {
      if (path && wanted) get<T>(path).then((data) => wanted && setResult({ data }), fail);
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [path, version]);
  return result;
}
