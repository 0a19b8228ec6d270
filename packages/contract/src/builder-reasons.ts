import { Type, type Static } from '@sinclair/typebox';

/** All that the stack builder can say, in English. Each `{word}` is one of the reason's `params`; lists are joined by ", ". */
export const BUILDER_REASONS = {
  // How a step is done.
  'by-skill': '{name} does this.',
  'by-model': 'The model can do this without a skill.',
  'by-tool': 'The tool {tool} does this, so no skill is needed.',
  'no-match': 'No skill was found that does this.',
  'only-barred': 'What fits did not pass the checks: {names}.',
  'left-open': 'You chose no skill for this.',
  'model-found-none': 'The model judged that none of the candidates does this.',

  // Why a candidate has its class.
  'best-fit': 'The best match for step {steps}.',
  'serves-several': 'It does steps {steps}, which keeps the stack small.',
  'your-pick': 'You chose it for step {steps}.',
  'model-pick': 'The model chose it for step {steps}, and it passed the checks.',
  helps: 'It improves the result at step {steps}.',
  'needed-by': '{name} depends on it.',
  'in-stack': 'It is in the stack in use.',
  'in-library': 'It is already installed.',
  'runner-up': 'It could do step {steps} in place of {name}.',
  'not-needed': 'It could do step {steps}, which has no skill now.',
  'weak-fit': 'It matches only part of step {steps}.',
  dropped: 'You left it out.',

  // Hard gates.
  'no-origin': 'Its source is no longer there, so its origin cannot be confirmed.',
  invalid: 'It cannot be installed: {problem}',
  'switched-off': 'It is switched off.',
  'user-only': 'Only a person can start it, so a route cannot.',
  'missing-dependency': 'It depends on {name}, which was not found.',
  'barred-dependency': 'It depends on {name}, which did not pass the checks.',
  'dependency-cycle': 'Its dependencies depend on each other, so they have no order.',
  'too-many-dependencies': 'With its dependencies, it is more than the {most} skills that a stack may have.',
  'no-instructions': 'It has a description, but next to no instructions.',
  'claim-unsupported': 'Its instructions do not bear out its description.',
  'missing-files': 'Its instructions run files that it does not have: {files}.',
  'trial-failed': 'It failed its trial: {file} is broken.',
  'wrong-os': 'It runs only on {systems}.',
  'missing-programs': 'It needs {programs}, which the sandbox lacks.',
  'missing-config': "It needs another host's settings: {settings}.",
  'unknown-tools': 'It needs tools that no agent here can have: {tools}.',
  'serious-findings': 'Vetting found something serious that no admin has accepted: {finding}',
  'needs-account': 'It could be tried only by changing a real account, with {secrets}.',
  'licence-restricts': 'Its licence may not allow use here: {licence}.',
  'licence-unclear': 'It declares {licence}, but its licence file reads as {other}.',

  // Trials.
  'trial-started': '{started} of its {scripts} scripts started when asked for help. The task itself was not tried.',
  'trial-broken': "{file} does not parse with this sandbox's interpreter.",
  'trial-no-scripts': 'It has no script to run.',
  'trial-lacks': 'Its scripts need {needs}, which a trial does not have.',
  'trial-unclear': 'Its scripts could not show anything without real input.',
  'trial-barred': 'It did not pass the checks, so it was not run.',
  'trial-not-yet': 'It has not been tried.',
  'trial-unavailable': 'It could not be tried: {problem}',

  // Conflicts.
  'same-name': 'Two different skills are named {name}.',
  compete: '{a} and {b} describe themselves alike ({words}), so a request could reach either.',
  contradict: '{a} says "{first}", and {b} says "{second}".',
  'same-file': '{a} and {b} both write {file}.',
  'same-port': '{a} and {b} both listen on port {port}.',
  'versions-clash': '{a} wants {first}, and {b} wants {second}.',
  'format-gap': 'Step {from} gives {gives}, but step {to} takes {takes}.',
  'wants-more': '{name} uses {wants}, though its step stays on this server.',
  'licences-differ': '{a} is under {first}, and {b} is under {second}.',
  judged: 'The model judged: {text}',

  // Resolutions.
  'keep-apart': 'Keep both under different names, or replace the one that is installed.',
  'route-each': 'Each step has one primary, so the routes keep them apart.',
  'own-packages': 'Each has its own packages, and a command gets those of the skill that it names.',
  'take-turns': 'Use one at a time, and hand on only the result.',
  'convert-between': 'Add a step that turns {gives} into {takes}.',
  'choose-one': 'Choose one of them, or swap one for an alternative.',
  'leave-out': 'Leave out {name}, unless the task needs that access.',
  'check-terms': 'Check that both sets of terms suit the result, or leave one out.',

  // What a person should know or decide.
  'step-publishes': 'Step {step} changes something outside this server, so approve it each time.',
  'step-reads-outside': 'Step {step} reads from outside, so the agent needs the network.',
  'needs-secrets': '{name} needs {secrets}. That may take an account, and may cost money.',
  'needs-packages': '{name} needs packages, which you install in its Setup tab: {packages}.',
  'needs-tools': '{name} needs an agent with {tools}.',
  'lacks-scripts': 'Parts of {name} will not work, since they run files that it does not have: {files}.',
  'no-licence': '{name} states no licence.',
  'pick-refused': '{name} cannot be used for step {step}.',
  'pick-gone': 'The skill that was chosen for step {step} is no longer there.',
  'search-failed': "GitHub's search failed: {problem}",
  'name-taken': 'Another skill named {name} is installed.',
  'name-in-use':
    'Another skill named {name} is installed. If this one replaces it, it gets its agents and stored secrets: {holdings}.',
  'gives-secrets':
    "An agent with this stack gets {name}'s stored secrets, which its other skills can then read: {secrets}.",
  'widens-reach': 'Installing {name} also changes what other skills or agents get: {names}.',
  'agent-has-stack': '{agent} now uses the stack {stack}, which this one would replace.',
} as const;

export type ReasonCode = keyof typeof BUILDER_REASONS;

export const Reason = Type.Object({
  code: Type.Unsafe<ReasonCode>(Type.String()),
  params: Type.Record(Type.String(), Type.String(), { description: "May hold a skill's or a model's text" }),
  text: Type.String({ description: 'The sentence in English' }),
});
export type Reason = Static<typeof Reason>;
