import type { Widening } from '@skillhub/contract';

/** An agent that exists now would get something, which matters more than what is only declared. */
export const isGain = ({ kind }: Widening) => kind === 'agent-prompt' || kind === 'agent-reads';
