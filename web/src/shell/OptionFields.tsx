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
          <Control
            name={name}
            schema={schema}
            value={values[name]}
            set={(value) => onChange(name, value)}
          />
        </label>
      ))}
    </div>
  );
}

interface ControlProps {
  name: string;
  schema: Schema;
  value: unknown;
  set: (value: unknown) => void;
}

function Control({ name, schema, value, set }: ControlProps): JSX.Element {
  if (schema.type === "boolean") {
    return (
      <input type="checkbox" name={name} checked={value === true} onChange={() => set(!value)} />
    );
  }
  if (schema.names) {
    return (
      <select
        name={name}
        value={JSON.stringify(value)}
        onChange={(event) => set(JSON.parse(event.currentTarget.value))}
      >
        {Object.entries(schema.names).map(([json, words]) => (
          <option key={json} value={json}>
            {words}
          </option>
        ))}
      </select>
    );
  }
  const { minimum, maximum } = schema.anyOf?.[0] ?? schema;
  return (
    <input
      type="number"
      name={name}
      min={minimum}
      max={maximum}
      required={!schema.anyOf}
      placeholder={schema.anyOf && "any"}
      value={value === null ? "" : String(value)}
      onInput={({ currentTarget: input }) => set(input.value ? input.valueAsNumber : null)}
    />
  );
}

/** An option that departs from the rules, in words. */
export function OptionChange({ schema, value }: { schema: Schema; value: unknown }): JSX.Element {
  const { description = "", names, minimum = 0 } = schema;
  if (typeof value === "boolean") {
    return (
      <p>
        <b>Switched {value ? "on" : "off"}:</b> {description}
      </p>
    );
  }
  // A number that may be negative is added to another.
  const number = minimum < 0 && Number(value) > 0 ? `+${value}` : String(value ?? "any");
  return (
    <p>
      {description.replace(/\.$/, ":")} <b>{names?.[JSON.stringify(value)] ?? number}</b>
    </p>
  );
}
