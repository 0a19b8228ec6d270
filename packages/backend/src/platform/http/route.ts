import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { Controller, Get, Post, Scope, ScopeEnum } from '@midwayjs/core';
import type { Context } from '@midwayjs/koa';
import { Value } from '@sinclair/typebox/value';
import type { InputOf, ReplyOf, RouteSpec, Success, User } from '@skillhub/contract';
import { logFault } from '../report-fault';
import { validate } from '../validator';

/** Who is calling, as their token proves. */
export interface Session {
  /** With the role that the token acts as, which for an API token may be below its owner's. */
  user: User;
  kind: 'login' | 'api';
  tokenHash: string;
  expiresAt: number;
}

/** On an open route, only `ip` is there. */
export interface Caller extends Session {
  ip: string;
}

export interface Download {
  filename: string;
  content: Readable;
  /** By default, the one that the name suggests. */
  type?: string;
}

type Reply<Spec extends RouteSpec> = Spec extends { transfer: 'download' }
  ? Download
  : null extends ReplyOf<Spec>
    ? void
    : ReplyOf<Spec>;
type Handler<Spec extends RouteSpec> = (
  input: InputOf<Spec>,
  caller: Caller,
  request: IncomingMessage,
) => Reply<Spec> | Promise<Reply<Spec>>;

export const succeed = <Data>(data: Data): Success<Data> => ({ code: 1000, message: 'success', data });

/** Midway makes a controller for each request unless told otherwise. */
export const ApiController = (): ClassDecorator => (target) => {
  Controller('/')(target);
  Scope(ScopeEnum.Singleton)(target);
};

/** Binds a method to a route of the contract: it gets the checked input and the caller, and returns the `data`. */
export function Route<Spec extends RouteSpec>(spec: Spec) {
  return <Method extends Handler<Spec>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    const handler = descriptor.value;
    (descriptor as PropertyDescriptor).value = async function (this: unknown, ctx: Context) {
      const inQuery = spec.method === 'GET' || spec.transfer === 'upload';
      const given = inQuery ? Value.Convert(spec.input, { ...ctx.query }) : ctx.request.body;
      const caller = { ...(ctx.state.session as Session), ip: ctx.ip };
      const reply = await handler?.call(this, validate(spec.input, given), caller, ctx.req);
      if (spec.transfer === 'download') return attach(ctx, reply as Download);
      // Given an object, Koa would write it out once to learn its length and again to send it.
      ctx.type = 'json';
      return JSON.stringify(succeed(reply ?? null));
    };
    (spec.method === 'GET' ? Get : Post)(spec.path)(target, key, descriptor);
  };
}

function attach(ctx: Context, { filename, content, type }: Download): Readable {
  ctx.attachment(filename);
  ctx.set('X-Content-Type-Options', 'nosniff');
  if (type) ctx.type = type;
  // The status has gone out by then, so only a broken connection can say that the file is not whole.
  return content.on('error', (error) => {
    logFault(`Sending ${filename}`, error);
    ctx.res.destroy();
  });
}
