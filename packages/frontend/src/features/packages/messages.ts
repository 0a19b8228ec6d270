import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('packages', {
  title: ['Packages', '软件包'],
  about: [
    "They go into a folder of this skill's own, and their code runs only in the sandbox.",
    '软件包安装在此技能专属的目录中，其代码只在沙箱内运行。',
  ],
  install: ['Install packages', '安装软件包'],
  reinstall: ['Reinstall', '重新安装'],
  byHand: ['By hand', '手动安装'],
  installed: ['Installed: {version}', '已安装：{version}'],
  outdated: ['Not installed; {version} is in use', '未安装，当前使用 {version}'],
  missing: ['Not installed', '未安装'],
  present: ['On the server', '服务器上已有'],
  manual: [
    'Run this on the server. If the program lands outside the system folders, add its folder to SKILLHUB_SANDBOX_PATHS.',
    '请在服务器上运行此命令。如果程序不在系统目录中，请把其目录加入 SKILLHUB_SANDBOX_PATHS。',
  ],
  held: ['They can be installed once its findings are accepted.', '接受检查结果之后才能安装。'],
  invalid: ['They can be installed once its SKILL.md is fixed.', '修正 SKILL.md 之后才能安装。'],
  sandbox: [
    'The embedded sandbox is in use, and it cannot run packages. Bubblewrap, on Linux, can.',
    '当前使用内置沙箱，无法运行软件包。在 Linux 上改用 Bubblewrap 即可。',
  ],
  aboutSandbox: ['About the sandbox', '查看沙箱'],
  queued: ['Waiting its turn…', '排队中…'],
  running: ['Installing…', '正在安装…'],
  succeeded: ['The install succeeded', '安装成功'],
  failed: ['The install failed', '安装失败'],
  cancelled: ['The install was cancelled', '安装已取消'],
  kept: ['The packages from {time} are still in use.', '仍在使用 {time} 安装的软件包。'],
  log: ['Install log', '安装日志'],
});
