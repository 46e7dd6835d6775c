/**
 * One press is one action. The second half of a double tap, and a key that is held or hammered,
 * would press whatever has taken the first control's place, so they never reach the page.
 * Nor does a press on a control that came by itself too late to have been seen.
 * A press anywhere else, or of another key, is never held up.
 */

/** A double tap's halves come within this time and this distance of each other. */
const TAIL_MS = 450;
const NEAR_PIXELS = 24;
/** Nobody reads a new control and presses it as quickly as this. */
const REACTION_MS = 350;
/** What appears this soon after a press is the answer to it, which a fast player expects. */
const ANSWER_MS = 1000;
const CONTROL = "button, a, summary, label, input";

export interface Press {
  at: number;
  /** A key's name, or a point on the screen. */
  where: string | { x: number; y: number };
  /** The words on the control that is pressed, if it is one. */
  meaning?: string;
  /** The control is made to be pressed again and again, as a stepper is. */
  repeats?: boolean;
  held?: boolean;
}

function together(one: Press["where"], other: Press["where"]): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) <= NEAR_PIXELS;
}

/** A clock that ticks is still the same control. */
const gist = (meaning = ""): string => meaning.replace(/\d+/g, "");

/** Tells presses that are meant from the tails of earlier ones, and from those meant for another. */
export class Gestures {
  private meant?: Press;
  private latest?: Press;
  /** For each control on the page, when it came by itself. Undefined if a press brought it. */
  private arrivals = new Map<string, number | undefined>();

  /** Takes note of the words on all the page's controls. */
  sees(meanings: (string | undefined)[], at: number): void {
    const unasked = at - (this.latest?.at ?? 0) > ANSWER_MS ? at : undefined;
    const known = this.arrivals;
    this.arrivals = new Map(
      meanings.map(gist).map((each) => [each, known.has(each) ? known.get(each) : unasked]),
    );
  }

  admits(press: Press): boolean {
    const admitted = !this.isTail(press) && !this.isUnseen(press);
    this.latest = press;
    if (admitted) this.meant = press;
    return admitted;
  }

  private isUnseen({ at, meaning }: Press): boolean {
    const arrival = meaning === undefined ? undefined : this.arrivals.get(gist(meaning));
    return arrival !== undefined && at - arrival < REACTION_MS;
  }

  private isTail(press: Press): boolean {
    const { meant, latest } = this;
    const unchanged = press.meaning !== undefined && press.meaning === meant?.meaning;
    if (unchanged && press.repeats) return false;
    if (press.held) return true;
    // Time counts from the page's opening, which was itself the answer to a press.
    if (!latest) return press.at < TAIL_MS;
    // Someone who hammers on "Pass" gets through now and then. Anything new needs a pause.
    const since = unchanged && meant ? meant.at : latest.at;
    return together(press.where, latest.where) && press.at - since < TAIL_MS;
  }
}

const meaningOf = (control: Element | null): string | undefined =>
  control?.getAttribute("aria-label") ?? (control?.textContent || undefined);

function about({ target }: Event): Pick<Press, "meaning" | "repeats"> {
  const control = target instanceof Element ? target.closest(CONTROL) : null;
  return { meaning: meaningOf(control), repeats: control?.hasAttribute("data-repeats") };
}

/** Keys that type or move the focus do no harm however fast they come. */
function acts({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const element = target as Element;
  if (ctrlKey || metaKey || altKey || element.matches("textarea, select")) return false;
  const typing = element.matches("input:not([type=checkbox], [type=radio])");
  return key === "Enter" || (key?.length === 1 && !typing);
}

/** Call once. A control opts out with the attribute `data-repeats`. */
export function guardPresses(): void {
  const gestures = new Gestures();
  let down: PointerEvent | undefined;
  let ignoredKey: string | undefined;
  const ignore = (event: Event): void => {
    event.stopImmediatePropagation();
    // On plain text, a held space bar may go on scrolling.
    if (event.type === "click" || (event.target as Element).matches(`${CONTROL}, .board`)) {
      event.preventDefault();
    }
  };
  const onPointerDown = (event: PointerEvent): void => {
    down = event;
  };
  const onClick = (event: MouseEvent): void => {
    // A click with no pointer behind it comes from a key, a label or a screen reader.
    if (!down || !event.detail) return;
    const press = { at: down.timeStamp, where: { x: down.clientX, y: down.clientY } };
    down = undefined;
    if (!gestures.admits({ ...press, ...about(event) })) ignore(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const press = { at: event.timeStamp, where: event.key, held: event.repeat };
    const tail = !gestures.admits({ ...press, ...about(event) }) && acts(event);
    if (!event.repeat) ignoredKey = tail ? event.key : undefined;
    if (tail) ignore(event);
  };
  // The space bar presses a button as it comes up.
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key === ignoredKey) ignore(event);
  };
  const onChange = (): void => {
    const now = new UIEvent("change").timeStamp; // by the clock that stamps the presses
    gestures.sees([...document.querySelectorAll(CONTROL)].map(meaningOf), now);
  };
  new MutationObserver(onChange).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label"],
  });
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", onKeyUp, true);
}
