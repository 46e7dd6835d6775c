import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  onDismiss?: () => void;
  children: ComponentChildren;
}

/** News that stays until the player dismisses it, or until it stops being true. */
export function Notice({ onDismiss, children }: Props): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  const dismiss = (): void => {
    setDismissed(true);
    onDismiss?.();
  };
  if (dismissed) return null;
  return (
    <div class="banner" role="alert">
      {children}
      <button type="button" class="button quiet dismiss" aria-label="Dismiss" onClick={dismiss}>
        ×
      </button>
    </div>
  );
}
