import { useEffect, useState } from "preact/hooks";

/** Empty while the code is on its way. */
export interface Loaded<T> {
  loaded?: T;
  failed?: boolean;
}

/** The default export of a dynamic import, once its scripts and styles have arrived. */
export function useLoaded<T>(load: (() => Promise<{ default: T }>) | undefined): Loaded<T> {
  const [result, setResult] = useState<Loaded<T> & { from?: unknown }>({});
  useEffect(() => {
    load?.().then(
      (file) => setResult({ from: load, loaded: file.default }),
      (error) => {
        console.error(error);
        setResult({ from: load, failed: true });
      },
    );
  }, [load]);
  return result.from === load ? result : {};
}
