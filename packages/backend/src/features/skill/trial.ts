import type { Catalogue, Skill } from '@skillhub/core';
import { InboxChange } from './inbox-change';
import { LibraryChange } from './library-change';
import type { Arrival, Step } from './step';

/** Above every real id, as a new skill's is. */
const TRIAL_IDS = 2 ** 40;

/** A change that is never committed, in which nothing is held. */
function trialChange(catalogue: Catalogue, fingerprint: string, serial = 0): LibraryChange {
  const inbox = new InboxChange([], [], 0, '', 0);
  inbox.accept('', fingerprint);
  return new LibraryChange(catalogue, inbox, TRIAL_IDS + serial, '', 0);
}

/** The skill as it would be if added, under the first free name. `serial` tells apart those of one trial. */
export function ifAdded(catalogue: Catalogue, name: string, arrival: Arrival, serial = 0): Skill {
  const change = trialChange(catalogue, arrival.revision.fingerprint, serial);
  return change.add(change.freeName(name), arrival).skill;
}

/** The skill as it would be after the step. */
export const ifStepped = (catalogue: Catalogue, skill: Skill, step: Step): Skill =>
  trialChange(catalogue, step.live.fingerprint).revise(skill, step).skill;
