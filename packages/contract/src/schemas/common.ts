import { Type, type TLiteral, type TSchema, type TUnion } from '@sinclair/typebox';

export const oneOf = <const Value extends string | number>(...values: Value[]) =>
  Type.Union(values.map((value) => Type.Literal(value))) as TUnion<TLiteral<Value>[]>;
export const nullable = <Schema extends TSchema>(schema: Schema) => Type.Union([schema, Type.Null()]);
export const anyOf = <Schema extends TSchema>(schema: Schema) =>
  Type.Optional(Type.Union([schema, Type.Array(schema)]));

export const Id = Type.Integer({ minimum: 0 });
export const ById = Type.Object({ id: Id });
export const Name = Type.String({ minLength: 1, maxLength: 4096 });
export const ByName = Type.Object({ name: Name });
/** SQLite's driver would cut text at a NUL. `complaint` is what a caller is told when the pattern fails. */
export const plainText = (maxLength: number) =>
  Type.String({ maxLength, pattern: '^[^\\0]*$', complaint: 'must not hold a NUL character' });
export const oneLine = (maxLength: number) =>
  Type.String({ maxLength, pattern: '^(?=.*\\S)[^\\0-\\x1f]*$', complaint: 'must be one line, and not blank' });
export const Title = oneLine(100);
export const Strings = Type.Array(Type.String());
export const Json = Type.Record(Type.String(), Type.Unknown());
export const IsoTime = Type.String({ description: 'ISO 8601' });
/** A time that a caller gives. Without a zone it would depend on the server's. */
export const Moment = Type.String({
  pattern: '^\\d{4}-\\d\\d-\\d\\d(T\\d\\d:\\d\\d(:\\d\\d(\\.\\d{1,9})?)?(Z|[+-]\\d\\d:\\d\\d))?$',
  complaint: 'must be a date, or a time with its zone, such as 2030-01-31 or 2030-01-31T09:00:00Z',
});
export const Nothing = Type.Object({});
export const Done = Type.Null();

export const Paging = {
  page: Type.Optional(Type.Integer({ minimum: 1 })),
  size: Type.Optional(Type.Integer({ minimum: 1, maximum: 100_000 })),
};
export const pageOf = <Schema extends TSchema>(schema: Schema) =>
  Type.Object({
    list: Type.Array(schema),
    pagination: Type.Object({ page: Type.Integer(), size: Type.Integer(), total: Type.Integer() }),
  });
