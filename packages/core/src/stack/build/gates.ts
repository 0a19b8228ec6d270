import { TOOLS, type GateFailure, type Reason } from '@skillhub/contract';
import { toolsMeant } from '../../access/obstacle-for';
import { chooseInstallers, isInstallable } from '../../readiness/choose-installers';
import { listGates } from '../../readiness/list-needs';
import type { Setup } from '../../readiness/setup';
import { termsOf } from '../../search/words/terms';
import { unique } from '../../skill/text';
import { describeDiagnostic, firstError } from '../../tree/prepare-revision';
import { claimBorneOut } from './fit';
import { licenceOf } from './licence';
import type { Prospect } from './prospect';
import { boundaryIn } from './read-step';
import { reason } from './reason';
import { missingScripts, scriptsToTry } from './scripts';

type Failure = Omit<GateFailure, 'gate'>;
const reject = (why: Reason): Failure => ({ verdict: 'reject', reason: why });
const hold = (why: Reason): Failure => ({ verdict: 'hold', reason: why });

const LEAST_TERMS = 2;
const LEAST_BORNE_OUT = 0.15;
/** Instructions that call missing scripts more often than this are of little use without them. */
const CHARS_FOR_A_CALL = 1200;
const REHEARSES = /dry[- _]?run|test mode|sandbox (?:account|mode|environment)|试运行|演练/i;

type Check = (prospect: Prospect, setup: Setup) => Generator<Failure>;

const GATES: Record<GateFailure['gate'], Check> = {
  /** The exact version is always known, since its bytes are stored. */
  *origin({ isSourceGone }) {
    if (isSourceGone) yield hold(reason('no-origin'));
  },

  *install({ skill }) {
    const error = firstError(skill.diagnostics);
    if (error) yield reject(reason('invalid', { problem: describeDiagnostic(error) }));
    if (!skill.manifest.modelInvocable) yield reject(reason('user-only'));
    if (skill.status === 0) yield hold(reason('switched-off'));
  },

  *claim(prospect) {
    const { body, files, trial } = prospect;
    if (termsOf(body.slice(0, 2000)).length < LEAST_TERMS && files.length < 2) yield hold(reason('no-instructions'));
    else if (files.length < 2 && claimBorneOut(prospect) < LEAST_BORNE_OUT) yield hold(reason('claim-unsupported'));
    const missing = missingScripts(prospect);
    if (missing.length * CHARS_FOR_A_CALL > body.length)
      yield hold(reason('missing-files', { files: unique(missing) }));
    if (trial?.result === 'fail') yield hold(reason('trial-failed', { file: trial.reason.params.file ?? '' }));
  },

  *runtime(prospect, setup) {
    const { skill } = prospect;
    const bringsPrograms = chooseInstallers(skill.manifest).some(isInstallable);
    for (const { kind, subjects, met } of listGates(skill, setup)) {
      if (met || kind === 'variable') continue;
      if (kind === 'os') yield reject(reason('wrong-os', { systems: subjects }));
      else if (kind === 'config') yield reject(reason('missing-config', { settings: subjects }));
      else if (!bringsPrograms) yield reject(reason('missing-programs', { programs: subjects }));
    }
    const foreign = skill.manifest.conditions.requiresTools.filter((tool) =>
      toolsMeant(tool).some((name) => !Object.hasOwn(TOOLS, name)),
    );
    if (foreign.length) yield reject(reason('unknown-tools', { tools: foreign }));
    const programs = [...new Set(scriptsToTry(prospect).map(({ program }) => program))];
    if (programs.length && !programs.some((program) => setup.programs.has(program)))
      yield hold(reason('missing-programs', { programs }));
  },

  /** The inbox shows findings in full, so only there can they be accepted. */
  *findings({ vetting, isAccepted }) {
    const serious = vetting.findings.find(({ severity }) => severity === 'serious');
    if (serious && !isAccepted) yield reject(reason('serious-findings', { finding: serious.reason }));
  },

  *account({ skill, body, vetting: { capabilities } }) {
    if (capabilities.secrets.length && boundaryIn(skill.manifest.description) === 'write-external')
      if (!REHEARSES.test(body)) yield hold(reason('needs-account', { secrets: capabilities.secrets }));
  },

  /** To state none is common, and is only noted. An admin has already taken on the terms of what is installed. */
  *licence(prospect) {
    const { declared, filed, heading = '', name, family } = licenceOf(prospect);
    if (declared && filed && declared !== filed)
      yield hold(reason('licence-unclear', { licence: name ?? '', other: heading }));
    else if (family === 'restricted' && !prospect.isInstalled)
      yield hold(reason('licence-restricts', { licence: name ?? '' }));
  },
};

/** The gates that the skill itself fails. They go by its bytes and by this server, and by nothing that a model says. */
export const failedGates = (prospect: Prospect, setup: Setup): GateFailure[] =>
  (Object.keys(GATES) as GateFailure['gate'][]).flatMap((gate) =>
    [...GATES[gate](prospect, setup)].map((failure) => ({ gate, ...failure })),
  );

export const isRejected = (gates: readonly GateFailure[]): boolean => gates.some(({ verdict }) => verdict === 'reject');
