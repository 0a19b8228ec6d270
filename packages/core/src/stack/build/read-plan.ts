import { Value } from '@sinclair/typebox/value';
import { BUILDER_LIMITS, HubError, Plan, type PlanForm, type PlanStep } from '@skillhub/contract';
import { oneLine } from './reason';

const MARKER =
  /^(?:[-*+]\s+(?:\[[ x]\])?|[•·–—]|[(（]?(?:\d{1,2}|[一二三四五六七八九十]{1,2})\s*(?:[.．:：](?!\d)|[)）、])|(?:step|步骤)\s*\d+\s*[.:：、)-]?|第[\d一二三四五六七八九十]+步[.:：，、]?|[①-⑳])\s*/i;
const HELPER = /^(?:optional(?:ly)?|可选)\s*[:：,，]\s*|\s*[(（](?:optional|可选)[)）]$/i;

/** Typed or structured steps in one form, with nothing that the schema does not know. */
export function readPlan(form: PlanForm): Plan {
  const given: PlanStep[] =
    typeof form.steps === 'string' ? form.steps.split(/\r\n?|\n/).map((title) => ({ title })) : form.steps;
  const steps = given.map(readStep).filter(({ title }) => title || typeof form.steps !== 'string');
  const refuse = (message: string, hint: string) => new HubError('VALIDATION', message, { hint });
  if (steps.length === 0) throw refuse('There are no steps.', 'Write one action a line.');
  if (steps.length > BUILDER_LIMITS.steps)
    throw refuse(`There are ${steps.length} steps, and ${BUILDER_LIMITS.steps} is the most.`, 'Split the goal.');
  for (const [at, { title, after }] of steps.entries()) {
    if (!title) throw refuse(`Step ${at + 1} is blank.`, 'Say what it does, or remove it.');
    if (title.length > BUILDER_LIMITS.stepChars)
      throw refuse(`Step ${at + 1} is over ${BUILDER_LIMITS.stepChars} characters.`, 'Write one action a line.');
    if (after?.some((earlier) => earlier > at))
      throw refuse(`Step ${at + 1} comes after a step that is not before it.`, 'Put the steps in order.');
  }
  return Value.Clean(Plan, structuredClone({ ...form, goal: oneLine(form.goal, Infinity), steps })) as Plan;
}

function readStep(step: PlanStep): PlanStep {
  const line = oneLine(step.title, Infinity).replace(MARKER, '');
  return { ...step, title: line.replace(HELPER, ''), ...(HELPER.test(line) && { helper: true }) };
}
