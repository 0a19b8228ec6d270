import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type Installer, type PackageRun, type PackageStatus } from '@skillhub/contract';
import {
  buildEnvironment,
  chooseInstallers,
  firstError,
  InstallFailure,
  InstallQueue,
  isInstallable,
  listNeeds,
  manualCommand,
  readRequirement,
  setupNotes,
  type InstallControl,
  type Skill,
} from '@skillhub/core';
import { AuditLog } from '../../platform/audit-log';
import { Broadcaster } from '../../platform/broadcaster';
import { logFault, reportFault } from '../../platform/report-fault';
import { SandboxService } from '../sandbox/sandbox.service';
import { SecretService } from '../sandbox/secret.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { EnvironmentService } from './environment.service';

/** Installs skills' packages, and only when an admin asks. */
@Singleton()
export class PackageService {
  @Inject() private environments!: EnvironmentService;
  @Inject() private sandboxes!: SandboxService;
  @Inject() private secrets!: SecretService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private audit!: AuditLog;
  @Inject() private broadcaster!: Broadcaster;

  private readonly queue = new InstallQueue({
    atOnce: 2,
    deadlineMs: 900_000,
    mask: (line) => this.secrets.masker()(line),
    explain: (fault) => {
      const { message, hint = '' } = reportFault('Installing packages', fault);
      return `${message} ${hint}`.trim();
    },
    announce: (skillId, lines, done) =>
      this.broadcaster.to('admin').emit('skill_deps_progress', { skillId, lines, done }),
  });

  async start(): Promise<void> {
    await this.environments.start();
    this.loader.onChange(({ id, trashed }) => trashed === 'uninstalled' && void this.queue.cancel(id));
  }

  stop(): Promise<void> {
    return this.queue.stop();
  }

  install(skill: Skill, author: string) {
    refuseUnvetted(skill);
    const record = ({ state }: PackageRun) => {
      const names = installable(skill).map((installer) => installer.package);
      const entry = {
        action: 'packages.install',
        subject: skill.name,
        detail: `${state}: ${names.join(', ') || 'none'}`,
      };
      return this.audit.record(author, [entry]).catch((error: unknown) => logFault('Auditing an install', error));
    };
    return this.queue.start(skill.id, (control) => this.perform(skill, control), record);
  }

  cancel({ id }: Skill): Promise<boolean> {
    return this.queue.cancel(id);
  }

  status(skill: Skill): PackageStatus {
    const environment = this.environments.inUse(skill.id);
    const versionOf = (installer: Installer) => {
      const name = readRequirement(installer)?.name;
      return environment?.packages.find((one) => one.kind === installer.kind && one.name === name)?.version ?? null;
    };
    const needs = listNeeds(skill, this.loader.catalogue.setup);
    const describe = ({ kind, package: written }: Installer) => ({
      kind,
      package: written,
      met: needs.some((need) => need.met && need.installer === kind && need.subjects.includes(written)),
    });
    const manual = chooseInstallers(skill.manifest).filter((installer) => !isInstallable(installer));
    const unvetted = firstError(skill.diagnostics) ? 'invalid' : skill.held ? 'held' : null;
    return {
      skillId: skill.id,
      packages: installable(skill).map((installer) => ({ ...describe(installer), version: versionOf(installer) })),
      manual: manual.map((installer) => ({ ...describe(installer), command: manualCommand(installer) })),
      installedAt: environment ? new Date(environment.installedAt).toISOString() : null,
      obstacle: unvetted ?? (this.sandboxes.sandbox.lacks.includes('packages') ? 'sandbox' : null),
      run: this.queue.lastRun(skill.id) ?? null,
    };
  }

  /** Fetches only the list that the admin saw, even if an update came while it waited. */
  private async perform(skill: Skill, control: InstallControl): Promise<void> {
    const { log } = control;
    const installers = installable(skill);
    // A person may just have done a manual step, or installed Python.
    const { lacks, reason } = await this.sandboxes.probe();
    const steps = this.status(skill).manual.filter(({ met }) => !met);
    for (const { kind, command } of steps) log(`A manual step (${kind}), to be done on the server: ${command}`);
    if (installers.length === 0) {
      if (steps.length) throw new InstallFailure('Nothing was installed: only Node and Python packages can be.');
      return log('There is nothing to install.');
    }
    if (lacks.includes('packages'))
      throw new InstallFailure(
        `Nothing was installed: packages could not run in the embedded sandbox, and need bubblewrap. ${reason ?? ''}`,
      );

    const { sandbox } = this.sandboxes;
    const current = () => this.loader.catalogue.byId.get(skill.id) ?? skill;
    await this.environments.replace(skill.id, async (folder) => {
      const contents = await buildEnvironment(installers, { ...control, folder, sandbox, variables: process.env });
      const isBuilt = (wanted: Installer) =>
        installers.some((one) => one.kind === wanted.kind && one.package === wanted.package);
      if (installable(current()).every(isBuilt)) return contents;
      throw new InstallFailure("The skill's packages changed during the install. Install again.");
    });

    const now = current();
    const { packages } = this.status(now);
    for (const { package: written, version, met } of packages) if (met) log(`Installed ${written} (${version}).`);
    if (packages.some(({ met }) => !met))
      throw new InstallFailure('The sandbox changed during the install. Install again.');
    for (const { message } of setupNotes(now, this.loader.catalogue.setup))
      log(`The skill is not ready yet. ${message}`);
  }
}

const installable = ({ manifest }: Skill) => chooseInstallers(manifest).filter(isInstallable);

function refuseUnvetted({ name, diagnostics, held }: Skill): void {
  if (firstError(diagnostics))
    throw new HubError('SKILL_INVALID', `"${name}" is invalid, so its packages are not installed.`, {
      hint: 'Fix its SKILL.md first.',
    });
  if (held)
    throw new HubError('SKILL_HELD', `"${name}" is held, so its packages are not installed.`, {
      hint: 'Review its findings in the inbox first.',
    });
}
