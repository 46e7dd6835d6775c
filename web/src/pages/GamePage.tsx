import type { JSX } from "preact";
import { listingOf } from "../games/registry";
import { LoadFailed, Page, Trouble } from "../shell/Page";
import { useLoaded } from "../shell/useLoaded";

/** A page that belongs to one game, such as a deck builder. */
export function GamePage({ game, name }: { game: string; name: string }): JSX.Element {
  const page = listingOf(game)?.pages?.[name];
  const { loaded: Content, failed } = useLoaded(page?.load);
  if (!page?.load) return <Trouble message="There is no such page." />;
  if (failed) return <LoadFailed what="This page" />;
  return Content ? <Content /> : <Page title={page.title} game={game} />;
}
