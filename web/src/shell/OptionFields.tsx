import type { JSX } from "preact";

export interface Schema {
  type?: string;
  description?: string;
  /** Words for the values, by their JSON, where numbers would mean nothing to a player. */
  names?: Record<string, string>;
  anyOf?: Schema[];
  minimum?: number;
  maximum?: number;
}

interface Props {
  schemas: Record<string, unknown>;
  values: Record<string, unknown>;
  onChange: (name: string, value: unknown) => void;
}

/** A form for any game's options, drawn from their JSON schema. */
export function OptionFields({ schemas, values, onChange }: Props): JSX.Element {
  return (
    <div class="options">
      {Object.entries(schemas as Record<string, Schema>).map(([name, schema]) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: Control renders the input
        <label key={name}>
          <span>{schema.description ?? name}</span>
          <Control schema={schema} value={values[name]} set={(value) => onChange(name, value)} />
        </label>
      ))}
    </div>
  );
}

interface ControlProps {
  schema: Schema;
  value: unknown;
  set: (value: unknown) => void;
}

function Control({ schema, value, set }: ControlProps): JSX.Element {
  if (schema.type === "boolean") {
    return <input type="checkbox" checked={value === true} onChange={() => set(!value)} />;
  }
  if (schema.names) {
    return (
      <select
        value={JSON.stringify(value)}
        onChange={(event) => set(JSON.parse(event.currentTarget.value))}
      >
        {Object.entries(schema.names).map(([json, name]) => (
          <option key={json} value={json}>
            {name}
          </option>
        ))}
      </select>
    );
  }
  const { minimum, maximum } = schema.anyOf?.[0] ?? schema;
  return (
    <input
      type="number"
      min={minimum}
      max={maximum}
      required={!schema.anyOf}
      placeholder={schema.anyOf && "any"}
      value={value === null ? "" : String(value)}
      onInput={({ currentTarget: input }) => set(input.value ? input.valueAsNumber : null)}
    />
  );
}
