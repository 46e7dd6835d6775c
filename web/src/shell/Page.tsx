import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../pieces/Icon";
import { StorageWarning } from "./StorageWarning";
import "./shell.css";

interface Props {
  title?: string;
  /** Takes this game's palette. */
  game?: string;
  narrow?: boolean;
  children?: ComponentChildren;
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Four Crowns` : "Four Crowns";
  }, [title]);
}

export function Page({ title, game, narrow, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <div class="page" data-game={game}>
      <header class="bar">
        <a class="brand" href="/">
          <Icon name="crown" /> Four Crowns
        </a>
        <nav aria-label="Records">
          <a class="button quiet" href="/replay">
            Replay
          </a>
          <a class="button quiet" href="/verify">
            Verify
          </a>
        </nav>
      </header>
      <main class={narrow ? "narrow" : ""}>
        <StorageWarning />
        {children}
      </main>
      <footer>
        Unofficial, for private play. Icons by Lorc, Delapouite and others at game-icons.net (CC BY
        3.0). Cinzel by Natanael Gama and Source Sans by Paul D. Hunt (OFL).
      </footer>
    </div>
  );
}

/** All that a page shows until its content has arrived. */
export function PleaseWait({ icon, children }: { icon: string; children: string }): JSX.Element {
  return (
    <p class="please-wait" role="status">
      <Icon name={icon} /> {children}
    </p>
  );
}

export function Trouble({
  message,
  children,
}: {
  message: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <Page title="Something is wrong" narrow>
      <h1>Something is wrong</h1>
      <p class="notice">{message}</p>
      <p class="buttons">
        {children}
        <a class="button" href="/">
          Back to the games
        </a>
      </p>
    </Page>
  );
}

/** Only a reload helps: browsers remember a failed import, and an upgrade renames the files. */
export function LoadFailed({ what }: { what: string }): JSX.Element {
  return (
    <Trouble
      message={`${what} could not be loaded. The connection may have dropped, or the server may have been updated.`}
    >
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </Trouble>
  );
}
