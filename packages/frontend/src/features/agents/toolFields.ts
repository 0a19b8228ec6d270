interface Property {
  type?: string;
  description?: string;
  maxLength?: number;
}

export interface ToolField extends Property {
  name: string;
  required: boolean;
}

const LINE_CHARS = 4096;

/** Such as a command or a file's content, which may have several lines. */
export const isLong = ({ type, maxLength = Infinity }: ToolField) => type === 'string' && maxLength > LINE_CHARS;

/** The form for a tool's arguments, from their JSON Schema. */
export function toolFields(schema: unknown): ToolField[] {
  const { properties = {}, required = [] } = (schema ?? {}) as {
    properties?: Record<string, Property>;
    required?: string[];
  };
  return Object.entries(properties).map(([name, property]) => ({
    ...property,
    name,
    required: required.includes(name),
  }));
}

/** Leaves out empty optional fields. Text that is not the JSON its field wants is sent as it is, for the tool to refuse. */
export function toolArgs(fields: ToolField[], texts: Record<string, string>): Record<string, unknown> {
  const given = fields.filter(({ name, required }) => required || texts[name]);
  return Object.fromEntries(given.map(({ name, type }) => [name, parse(texts[name] ?? '', type)]));
}

function parse(text: string, type: string | undefined): unknown {
  try {
    return type === 'string' ? text : JSON.parse(text);
  } catch {
    return text;
  }
}
