import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon";

interface Props {
  icon: string;
  /** Read out after the number, and shown where there is room. */
  label: string;
  class?: string;
  children: ComponentChildren;
}

export function Stat({ icon, label, class: extra = "", children }: Props): JSX.Element {
  return (
    <span class={`stat ${extra}`} title={label}>
      <Icon name={icon} />
      <b>{children}</b> <span class="stat-label">{label}</span>
    </span>
  );
}
