import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "./Icon";
import "./card.css";

/** True inside a piece that has a label, so that a screen reader does not say a card twice. */
export const Described = createContext(false);

export interface CardProps {
  name: string;
  icon: string;
  /** Classes that set --card-face, --card-art and --card-edge. */
  class?: string;
  /** The top corners. */
  cost?: ComponentChildren;
  strength?: ComponentChildren;
  kind?: string;
  children?: ComponentChildren;
}

const longestWord = (name: string): number =>
  Math.max(...name.split(/[ -]/).map((word) => word.length));

/** A card's face, as wide as --card-width. Its small print shows only when it is wide enough. */
export function Card(props: CardProps): JSX.Element {
  return (
    <span class={`card ${props.class ?? ""}`} aria-hidden={useContext(Described)}>
      <span class="card-inner">
        <span class="card-art">
          <Icon name={props.icon} />
        </span>
        {props.cost !== undefined && <span class="card-corner cost">{props.cost}</span>}
        {props.strength !== undefined && <span class="card-corner strength">{props.strength}</span>}
        <span class="card-name" style={{ "--letters": longestWord(props.name) }}>
          {props.name}
        </span>
        <span class="card-text">{props.children}</span>
        {props.kind && <span class="card-kind">{props.kind}</span>}
      </span>
    </span>
  );
}

export function CardBack({ icon = "crown" }: { icon?: string }): JSX.Element {
  return (
    <span class="card back">
      <span class="card-inner">
        <Icon name={icon} />
      </span>
    </span>
  );
}
