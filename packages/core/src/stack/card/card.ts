import type { Boundary, Capabilities, StepResult, Trial } from '@skillhub/contract';

/** A step of the goal, or a route of a stack that was made by hand. */
export interface CardStep {
  title: string;
  status: StepResult['status'];
  /** Its primary first. */
  skills: string[];
  boundary?: Boundary;
}

export interface CardSkill {
  name: string;
  description: string;
  role: 'required' | 'helpful' | 'primary' | 'supporting' | 'dependency' | 'active';
  status: 'ready' | 'installed' | 'to-install' | 'undecided' | 'needs-setup' | 'off' | 'missing' | 'unusable';
  trial?: Trial['result'];
  /** Unknown for a skill that is not there. */
  capabilities?: Capabilities;
}

/** All that a card shows. It names no host, path, secret or person. */
export interface Card {
  /** A recommendation has none. */
  name?: string;
  /** A stack that was made by hand has none. */
  goal?: string;
  flow: 'steps' | 'routes';
  steps: CardStep[];
  skills: CardSkill[];
  /** Null where nobody has declared one. */
  boundary: Boundary | null;
  builtAt?: string;
  checkedAt: string;
}
