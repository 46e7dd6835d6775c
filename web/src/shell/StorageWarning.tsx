import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { storageRefused, watchStorage } from "../api/memory";
import { Notice } from "../pieces/Notice";

export function StorageWarning(): JSX.Element | null {
  const [refused, setRefused] = useState(storageRefused);
  useEffect(() => {
    const look = (): void => setRefused(storageRefused());
    look();
    return watchStorage(look);
  }, []);
  if (!refused) return null;
  return (
    <Notice>
      This browser's storage is blocked or full. Your seat, and anything you save, will last only
      while this tab is open.
    </Notice>
  );
}
