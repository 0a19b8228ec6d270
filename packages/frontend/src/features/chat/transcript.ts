import type {
  ChatEvent,
  ChatMessage,
  Conversation,
  GateResult,
  MessageOf,
  ToolCall,
  WorkspaceFile,
} from '@skillhub/contract';

export type ToolResult = MessageOf<'tool'>;

export function applyEvent(conversation: Conversation, event: ChatEvent): Conversation {
  switch (event.type) {
    case 'delta':
      return { ...conversation, draft: (conversation.draft ?? '') + event.text };
    case 'message':
      return { ...conversation, messages: [...conversation.messages.slice(0, event.index), event.message], draft: '' };
    case 'done':
      return { ...conversation, draft: null };
  }
}

/** Applies the events that came while a snapshot was on its way. It may hold any number of them already. */
export function catchUp(snapshot: Conversation, events: ChatEvent[]): Conversation {
  const held = events.findLastIndex((event) => event.type === 'message' && event.index < snapshot.messages.length);
  const rest = events.slice(held + 1);
  return rest.slice(heldDeltas(snapshot.draft ?? '', rest)).reduce(applyEvent, snapshot);
}

/** Deltas carry no position, so those that the draft holds are found as the longest run that it ends with. */
function heldDeltas(draft: string, events: ChatEvent[]): number {
  let text = '';
  let held = 0;
  for (const [index, event] of events.entries()) {
    if (event.type !== 'delta') break;
    text += event.text;
    if (draft.endsWith(text)) held = index + 1;
  }
  return held;
}

/** `read` has the skills whose instructions the agent had read by the end of the turn, in it or before. */
type Plan = { role: 'plan'; gate: GateResult; read: Set<number> };

export type Entry =
  MessageOf<'user' | 'assistant' | 'error'> | { role: 'call'; call: ToolCall; result?: ToolResult } | Plan;

/** A user's message and all that answered it. */
export interface Turn {
  entries: Entry[];
  skillsRead: ToolResult['skills'];
  /** What the agent made or changed, and did not remove again. */
  files: WorkspaceFile[];
  hasMoreFiles: boolean;
  /** The model stopped being sent the whole conversation in this turn. */
  beginsTrimming: boolean;
}

export function toTurns(messages: ChatMessage[]): Turn[] {
  const turns: Turn[] = [];
  let trimming = false;
  let read = new Set<number>();
  for (const message of messages) {
    let turn = turns.at(-1);
    if (!turn || message.role === 'user')
      turns.push((turn = { entries: [], skillsRead: [], files: [], hasMoreFiles: false, beginsTrimming: false }));
    if (message.role === 'tool') addResult(turn, message, read);
    else turn.entries.push(message);
    if (message.role === 'user') {
      if (message.skill) turn.skillsRead.push(message.skill);
      read = new Set([...read, ...turn.skillsRead.map(({ id }) => id)]);
      if (message.gate?.status === 'ready') turn.entries.push({ role: 'plan', gate: message.gate, read });
    }
    if (message.role !== 'assistant') continue;
    turn.entries.push(...message.toolCalls.map((call) => ({ role: 'call' as const, call })));
    turn.beginsTrimming ||= !trimming && message.trimmed === true;
    trimming = message.trimmed === true;
  }
  return turns;
}

/** A path that gives a skill's instructions, and not one of its other files. */
const INSTRUCTIONS = /^[./]*$|(?:^|\/)skill\.md$/i;

function addResult(turn: Turn, result: ToolResult, read: Set<number>) {
  // Some models give every call the same id.
  const entry = turn.entries.find((each) => each.role === 'call' && each.call.id === result.callId && !each.result);
  if (entry?.role === 'call') entry.result = result;
  if (result.files) {
    const { changed, removed, more } = result.files;
    const outdated = new Set([...removed, ...changed.map(({ path }) => path)]);
    turn.files = [...turn.files.filter(({ path }) => !outdated.has(path)), ...changed];
    turn.hasMoreFiles ||= more > 0;
  }
  if (result.name !== 'read_skill') return;
  const { path } = Object(entry?.role === 'call' && entry.call.args) as { path?: unknown };
  if (INSTRUCTIONS.test(String(path ?? '').trim())) for (const { id } of result.skills) read.add(id);
  turn.skillsRead.push(...result.skills.filter(({ id }) => !turn.skillsRead.some((read) => read.id === id)));
}
