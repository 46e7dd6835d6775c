import { type ComponentChildren, Fragment, type JSX } from "preact";
import type { Schemas } from "../api/types";
import { Icon } from "./Icon";

/** The schema lists these types under each game's name, and they are alike in all. */
type Shared<Name extends string> = Schemas[Extract<keyof Schemas, `${string}.${Name}`>];
type Section = Shared<"Section">;
type Span = Shared<"Span">;
type Grid = Shared<"Grid">;

interface Props {
  sections: Section[];
  /** What the board draws for each figure that the rulebook names. */
  figures: Record<string, ComponentChildren>;
  drawSymbol?: (name: string) => ComponentChildren;
}

/** A game's rules. Their words come from the server, where the printed rules share them. */
export function Rulebook({ sections, figures, drawSymbol }: Props): JSX.Element {
  const drawSpan = ({ style, text }: Span, place: number): ComponentChildren => {
    if (style === "bold") return <b key={place}>{text}</b>;
    if (style === "italic") return <i key={place}>{text}</i>;
    if (style === "icon") return <Icon key={place} name={text} />;
    return style === "symbol" ? <Fragment key={place}>{drawSymbol?.(text)}</Fragment> : text;
  };
  const drawBlock = (block: Section["blocks"][number], place: number): JSX.Element => {
    if (block.kind === "paragraph") return <p key={place}>{block.spans.map(drawSpan)}</p>;
    if (block.kind === "figure") return <Fragment key={place}>{figures[block.name]}</Fragment>;
    if (block.kind === "grid") return <GridTable key={place} grid={block} />;
    const List = block.kind === "steps" ? "ol" : "ul";
    return (
      <List key={place}>
        {block.points.map((spans, row) => (
          <li key={row}>{spans.map(drawSpan)}</li>
        ))}
      </List>
    );
  };
  return (
    <>
      {sections.map(({ heading, blocks }, place) => (
        <Fragment key={place}>
          <h2>{heading}</h2>
          {blocks.map(drawBlock)}
        </Fragment>
      ))}
    </>
  );
}

function GridTable({ grid }: { grid: Grid }): JSX.Element {
  return (
    <table aria-label={grid.label}>
      <thead>
        <tr>
          {grid.columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {grid.rows.map(([heading, ...cells]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
