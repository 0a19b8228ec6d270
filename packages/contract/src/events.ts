import type { Envelope, Failure } from './errors';
import type { ChatMessage, ChatRequest, ConversationSummary } from './schemas/chat';
import type { InstallResult, JobStep } from './schemas/install';
import type { MeaningStatus } from './schemas/meaning';
import type { SkillMeta } from './schemas/skill';

export type ChatEvent =
  | { type: 'delta'; text: string }
  /** A stored message, at `index` in its conversation. An assistant's replaces the deltas before it. */
  | { type: 'message'; index: number; message: ChatMessage }
  | { type: 'done' };

export interface ServerEvents {
  /** To admins. `discover` reports its progress in the same way, and ends with its HTTP reply. */
  skill_install_progress: (event: { jobId: string; step: JobStep; percent: number }) => void;
  skill_install_done: (event: { jobId: string; results: InstallResult[] }) => void;
  skill_install_error: (event: { jobId: string } & Omit<Failure, 'code'>) => void;
  /** To admins: more of a package install's log, or its end. */
  skill_deps_progress: (event: { skillId: number; lines: string[]; done: boolean }) => void;
  /** To operators and admins. */
  skills_changed: (event: { changed: SkillMeta[]; removed: number[] }) => void;
  /** To operators and admins: a proposal came or went, or a check for updates ended. */
  proposals_changed: () => void;
  updates_changed: () => void;
  /** To operators and admins: a subscription came or went, or its refresh moved on. */
  subscriptions_changed: () => void;
  /** To operators and admins, a few seconds after an agent has read a skill. */
  reads_changed: () => void;
  /** To operators and admins, at most twice a second. */
  meaning_changed: (status: MeaningStatus) => void;
  /** To operators and admins: a stack changed, or its recall check ended. */
  stacks_changed: () => void;
  /** To everyone: an agent or a provider changed. */
  agents_changed: () => void;
  /** To a socket whose role has just changed. */
  role_changed: () => void;
  /** To every socket of the conversation's owner. */
  chat_event: (event: { conversationId: string } & ChatEvent) => void;
}

type Ack<Data> = (reply: Envelope<Data>) => void;

export interface ClientEvents {
  /** Acknowledged once the message is stored, before the turn's first `chat_event`. */
  chat_send: (request: ChatRequest, ack: Ack<ConversationSummary & { conversationId: string }>) => void;
  /** Runs the last turn again after a failure. */
  chat_retry: (request: { conversationId: string }, ack: Ack<null>) => void;
  chat_stop: (request: { conversationId: string }, ack: Ack<null>) => void;
}
