import type { Static, TSchema } from '@sinclair/typebox';
import { TypeCompiler, type TypeCheck } from '@sinclair/typebox/compiler';
import { ValueErrorType, type ValueError } from '@sinclair/typebox/errors';
import { HubError } from '@skillhub/contract';

const compiled = new WeakMap<TSchema, TypeCheck<TSchema>>();

/** The value as the schema's type, or a `VALIDATION` error that names the first field at fault. */
export function validate<Schema extends TSchema>(schema: Schema, value: unknown): Static<Schema> {
  let check = compiled.get(schema);
  if (!check) compiled.set(schema, (check = TypeCompiler.Compile(schema)));
  if (check.Check(value)) return value;
  const fault = check.Errors(value).First();
  const field = fault?.path ? `"${fault.path.slice(1).replaceAll('/', '.')}"` : 'The request';
  throw new HubError('VALIDATION', `${field} ${fault ? complaint(fault) : 'is not valid'}.`);
}

/** A `Moment` in milliseconds. A bare date starts at midnight UTC. */
export function readMoment(field: string, text: string): number {
  const [time, day] = [Date.parse(text), text.slice(0, 10)];
  // Date.parse rolls 30 February over into March.
  if (!Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time;
  throw new HubError('VALIDATION', `"${field}" is not a time that exists: ${text}.`);
}

function complaint({ type, schema, message }: ValueError): string {
  if (type === ValueErrorType.ObjectRequiredProperty) return 'is required';
  if (type === ValueErrorType.StringPattern && schema.complaint) return String(schema.complaint);
  if (type === ValueErrorType.Union) return `must be ${[...new Set(alternatives(schema))].join(' or ')}`;
  return `is not valid: ${message.toLowerCase()}`;
}

function alternatives(schema: TSchema): string[] {
  if (schema.anyOf) return (schema.anyOf as TSchema[]).flatMap(alternatives);
  return ['const' in schema ? JSON.stringify(schema.const) : `a valid ${String(schema.type)}`];
}
