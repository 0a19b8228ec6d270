import { isDeepStrictEqual } from 'node:util';
import { Inject, Singleton } from '@midwayjs/core';
import { IsNull } from 'typeorm';
import { HubError, StackForm, type StackPatch, type StackRecord } from '@skillhub/contract';
import { memberName, nameKey, namesakeOf, profileOfStack, stackFromForm, type Stack } from '@skillhub/core';
import { AuditLog } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import { validate } from '../../platform/validator';
import { describeChange } from '../agent/describe-change';
import type { LibraryChange } from '../skill/library-change';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { noSuchStack, StackStore } from './stack-store';
import { StackEntity, type LiveStack } from './stack.entity';

/** Changes stacks. Each change runs under the library's lock, so a name cannot pass to another skill meanwhile. */
@Singleton()
export class StackService {
  @Inject() private database!: Database;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private store!: StackStore;
  @Inject() private audit!: AuditLog;

  /** `SkillRegistryService.change`, for a plan that changes stacks too. They are served by the time this resolves. */
  async change<Result>(author: string, plan: (change: LibraryChange) => Promise<Result>): Promise<Result> {
    const result = await this.registry.change(author, plan);
    await this.store.load();
    return result;
  }

  /** Inside `change`: the stack is stored or lost with the rest, and may name skills that the change has added. Gives its id. */
  async addWithin(change: LibraryChange, form: StackForm, record: StackRecord | null = null): Promise<number> {
    const stack = stackFromForm(validate(StackForm, form), change);
    await this.assertFreeName(stack.name);
    const time = Date.now();
    const row = { ...stack, record, revision: 1, trashedAt: null, createTime: time, updateTime: time };
    const { id } = await this.database.run((manager) => manager.save(manager.create(StackEntity, row)));
    await this.record(change, 'stack.add', { ...stack, members: [], routes: [] }, stack);
    return id;
  }

  add(author: string, form: StackForm): Promise<number> {
    return this.change(author, (change) => this.addWithin(change, form));
  }

  update(author: string, { id, baseRevision, ...patch }: StackPatch): Promise<void> {
    return this.change(author, async (change) => {
      const before = await this.current(id, baseRevision);
      const stack = stackFromForm({ ...profileOfStack(before, change.before), ...patch }, change, before.members);
      await this.assertFreeName(stack.name, id);
      if (await this.write(before, stack)) await this.record(change, 'stack.update', before, stack);
    });
  }

  /** Inside `change`: those of the stack's missing skills that are named become the skills that hold their names now. */
  async confirmWithin(change: LibraryChange, id: number, names: readonly string[]): Promise<void> {
    const [before, catalogue] = [await this.current(id), change.before];
    const waiting = new Map(
      before.members.flatMap((member) =>
        namesakeOf(member, catalogue) ? [[nameKey(memberName(member, catalogue)), member]] : [],
      ),
    );
    const chosen = names.map((name) => {
      const member = waiting.get(nameKey(name));
      if (member) return member;
      throw new HubError('VALIDATION', `No skill named "${name}" waits to be confirmed in this stack.`);
    });
    const kept = before.members.filter((member) => !chosen.includes(member));
    await this.write(before, stackFromForm(profileOfStack(before, catalogue), change, kept));
    await this.audit.record(change.author, [
      { action: 'stack.confirm', subject: before.name, detail: names.join(', ') },
    ]);
  }

  /** Inside `change`. The row is kept. */
  async removeWithin(change: LibraryChange, id: number): Promise<void> {
    const stack = await this.current(id);
    await this.write(stack, { trashedAt: Date.now() });
    await this.audit.record(change.author, [{ action: 'stack.delete', subject: stack.name }]);
  }

  private async current(id: number, baseRevision?: number): Promise<LiveStack> {
    const stack = await this.database.run((manager) => manager.findOneBy(StackEntity, { id, trashedAt: IsNull() }));
    if (!stack) throw noSuchStack(id);
    if (baseRevision === undefined || baseRevision === stack.revision) return stack;
    throw new HubError('REVISION_CONFLICT', `The stack "${stack.name}" has changed since you opened it.`, {
      hint: 'Load it again, and redo your change.',
    });
  }

  async assertFreeName(name: string, ownId?: number): Promise<void> {
    const others = await this.store.committed();
    if (others.some((other) => other.id !== ownId && nameKey(other.name) === nameKey(name)))
      throw new HubError('NAME_TAKEN', `There is already a stack named "${name}".`, { hint: 'Choose another name.' });
  }

  /** False if it is like that already. */
  private async write(before: LiveStack, fields: Partial<LiveStack>): Promise<boolean> {
    if (isDeepStrictEqual({ ...before }, { ...before, ...fields })) return false;
    const row = { ...before, ...fields, revision: before.revision + 1, updateTime: Date.now() };
    await this.database.run((manager) => manager.save(manager.create(StackEntity, row)));
    return true;
  }

  private record({ author, before: catalogue }: LibraryChange, action: string, before: Stack, after: Stack) {
    const [old, now] = [before, after].map((stack) => {
      const { routes, ...profile } = profileOfStack(stack, catalogue);
      return { ...profile, routes: JSON.stringify(routes) };
    });
    const detail = describeChange({ ...old }, { ...now }, ['routes']);
    return this.audit.record(author, [{ action, subject: after.name, detail }]);
  }
}
