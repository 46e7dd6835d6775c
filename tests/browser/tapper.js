// A player for any board, who lives in the page so that each tap costs one round trip.
{
  // The first of these that is on the page is tapped.
  const WISHES = [
    ".are-you-sure .danger",
    "dialog:not(.end-screen) .primary",
    ".okc-menu button",
    ".prompt .primary",
    ".okc-square.lit",
    ".fc-landing",
    ".th-challenge",
    ".th-option:not([data-card])",
    ".th-choice",
    ".board:not(:has(.piece[aria-pressed=true])) .lit",
    ".prompt .button:not(.quiet)",
    ".board .lit:not([aria-pressed=true])",
  ];
  // With `eager` set, a Thrones player also marshals, and answers whatever a card can answer.
  const EAGER = ["marshal", "response", "save", "cancel"].map(
    (kind) => `[data-question=${kind}]:not(:has(.piece[aria-pressed=true])) .lit`,
  );
  const { fetch, setTimeout } = window;
  const frame = () => new Promise(requestAnimationFrame);
  const has = (selector) => document.querySelector(selector) !== null;
  let requests = 0;
  window.fetch = (...request) => {
    requests++;
    return fetch(...request).finally(() => requests--);
  };
  // Moves are acted out at once.
  window.setTimeout = (work, ms) => setTimeout(work, ms / 100);

  // When all choose at once, the bots go first, so that the order of the moves is fixed.
  const botsAreDone = async () => {
    const table = await fetch(`/api${location.pathname.replace("table", "tables")}?since=99999`);
    return (await table.json()).waiting_for.length < 2;
  };
  const still = () => !requests && !has(".ticker") && has(".frame:not([data-state=waiting])");
  const pointOn = (element) => {
    element.scrollIntoView({ block: "center", inline: "center" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const points = [0.5, 0.15, 0.85].map((part) => [left + part * width, top + part * height]);
    return points.find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  };

  /** Where to tap next, once the table waits for this player alone. Null when the game is over. */
  window.nextTap = async () => {
    const giveUp = Date.now() + 60_000;
    do {
      if (Date.now() > giveUp) throw new Error("The table never came to rest.");
      await frame();
    } while (!(still() && (await botsAreDone()) && (await frame()) && still()));
    if (has(".frame[data-state=over]")) return null;
    for (const wish of [...(window.eager ? EAGER : []), ...WISHES]) {
      for (const element of document.querySelectorAll(`${wish}:not(:disabled)`)) {
        const point = pointOn(element);
        if (point) return point.map(Math.round);
      }
    }
    throw new Error(`Nothing to tap at: ${document.querySelector(".prompt").innerText}`);
  };
}
