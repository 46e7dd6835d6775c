import type { JSX } from "preact";

interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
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
  if (schema.enum) {
    return (
      <select value={String(value)} onChange={(event) => set(event.currentTarget.value)}>
        {schema.enum.map((word) => (
          <option key={word}>{word}</option>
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
