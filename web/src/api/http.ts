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
  if (!response.ok) throw new ApiError(answer.detail ?? response.statusText, response.status);
  return answer;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Fetches again when `version` changes, and keeps the old answer meanwhile. */
export function useFetched<T>(
  path: string | null,
  version?: unknown,
): { data?: T; error?: string } {
  const [result, setResult] = useState<{ data?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    if (path) {
      get<T>(path).then(
        (data) => wanted && setResult({ data }),
        (error) => wanted && setResult((old) => (old.data ? old : { error: messageOf(error) })),
      );
    }
    return () => {
      wanted = false;
    };
  }, [path, version]);
  return result;
}
