import { Type, type Static } from '@sinclair/typebox';
import { Id, IsoTime, Moment, Paging, plainText } from './common';

export const AuditRecord = Type.Object({
  id: Id,
  time: IsoTime,
  actor: Type.String(),
  action: Type.String(),
  subject: Type.String(),
  detail: Type.String(),
});
export type AuditRecord = Static<typeof AuditRecord>;

export const AuditFilter = Type.Object({
  keyWord: Type.Optional(plainText(200)),
  actor: Type.Optional(plainText(255)),
  action: Type.Optional(Type.Union([plainText(64), Type.Array(plainText(64), { maxItems: 100 })])),
  from: Type.Optional(Moment),
  /** Not included. */
  to: Type.Optional(Moment),
  page: Paging.page,
  size: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000 })),
});
export type AuditFilter = Static<typeof AuditFilter>;
