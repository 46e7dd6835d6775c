import type { JSX } from "preact";
import type { Snapshot } from "../api/types";

export function Fairness({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  return (
    <dl class="hashes">
      <dt>Fingerprint of the secret seed</dt>
      <dd>{snapshot.fingerprint}</dd>
      {snapshot.seed && (
        <>
          <dt>Seed</dt>
          <dd>{snapshot.seed}</dd>
        </>
      )}
    </dl>
  );
}
