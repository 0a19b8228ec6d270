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
