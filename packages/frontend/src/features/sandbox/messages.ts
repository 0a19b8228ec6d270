import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('sandbox', {
  title: ['Sandbox', '沙箱'],
  text: [
    'Agents run commands here, with their workspace and their skills but none of the server’s data.',
    '智能体在这里运行命令，只能看到自己的工作区和技能，看不到服务器的数据。',
  ],
  check: ['Check again', '重新检查'],
  checked: ['Checked {time}', '检查于 {time}'],
  bubblewrap: ['Commands run in bubblewrap.', '命令在 bubblewrap 中运行。'],
  embedded: ['Commands run in the embedded shell.', '命令在内置 shell 中运行。'],
  bubblewrapText: ['They can use the programs that are installed on the server.', '可以使用服务器上已安装的程序。'],
  embeddedText: [
    'It runs most shell scripts, and Python scripts that need no packages, subprocesses or network.',
    '它可以运行大多数 shell 脚本，以及不需要依赖包、子进程或网络的 Python 脚本。',
  ],
  about: ['About the sandbox', '查看沙箱'],

  getTitle: ['How to get bubblewrap', '如何启用 bubblewrap'],
  whyNot: ['Why it is not in use:', '未使用的原因：'],
  chosen: [
    'The server is set to use the embedded shell. Unset SKILLHUB_SANDBOX, and restart it.',
    '服务器已被设置为使用内置 shell。请取消 SKILLHUB_SANDBOX 设置并重启。',
  ],
  notLinux: [
    'Bubblewrap needs Linux. Run the server there, or in Docker with the compose file that comes with it.',
    'bubblewrap 需要 Linux。请在 Linux 上运行服务器，或使用随附的 compose 文件在 Docker 中运行。',
  ],
  install: [
    'Install bubblewrap 0.8 or later on the server, with socat for the network and python3, and check again. On Debian or Ubuntu:',
    '请在服务器上安装 bubblewrap 0.8 或更高版本，以及 socat（用于联网）和 python3，然后重新检查。Debian 或 Ubuntu：',
  ],
  docker: [
    'Bubblewrap needs user namespaces, which Docker forbids by default. Start the container with these options, as the compose file does:',
    'bubblewrap 需要用户命名空间，而 Docker 默认禁止。请像 compose 文件那样，用以下选项启动容器：',
  ],
  apparmor: [
    'On Ubuntu 24.04 and later, AppArmor forbids them. Allow them for bubblewrap alone, and check again:',
    '在 Ubuntu 24.04 及更高版本上，AppArmor 会禁止用户命名空间。可以只对 bubblewrap 放行，然后重新检查：',
  ],

  lacksTitle: ['What it cannot run', '无法运行的内容'],
  programsLack: ['Programs of the server, such as git', '服务器上的程序，例如 git'],
  nodeLack: ['Node scripts', 'Node 脚本'],
  pythonLack: ['Python scripts', 'Python 脚本'],
  packagesLack: ['Skills’ Node and Python packages', '技能的 Node 和 Python 依赖包'],
  networkLack: ['Anything that needs the network', '任何需要联网的操作'],
  needsBubblewrap: ['Needs bubblewrap', '需要 bubblewrap'],
  needsInstall: ['Install {program} on the server', '请在服务器上安装 {program}'],

  limits: ['Limits of one command', '单条命令的限制'],
  time: ['Time', '时间'],
  seconds: ['{n} second | {n} seconds', '{n} 秒'],
  memory: ['Memory', '内存'],
  disk: ['Workspace', '工作区'],
  output: ['Output', '输出'],

  programs: ['Programs', '程序'],
  search: ['Search programs', '搜索程序'],
  noProgram: ['The sandbox has no program of that name.', '沙箱中没有该名称的程序。'],
  more: ['Search to see the other {n}.', '另有 {n} 个，可通过搜索查看。'],

  network: ['Network', '网络'],
  hosts: ['Hosts that commands may reach', '命令可以访问的主机'],
  offline: [
    'Commands have no network unless you list hosts here, one on each line.',
    '命令默认无法联网。可在此列出允许访问的主机，每行一个。',
  ],
  forms: [
    'A host, *.host, host:port, an address or a range, or * for any public host. A private address is reached only if it is listed, or its exact name is.',
    '可以填写主机名、*.主机名、主机名:端口、地址或网段；* 表示任意公网主机。私有地址只有在列出该地址或其确切名称时才能访问。',
  ],
  exposes: [
    'This agent can send its skills’ secrets and the chat’s files to these hosts.',
    '此智能体可以把其技能的密钥和对话中的文件发送到这些主机。',
  ],
  exposesAll: [
    'This agent can send its skills’ secrets and the chat’s files anywhere on the internet.',
    '此智能体可以把其技能的密钥和对话中的文件发送到互联网上的任何地方。',
  ],
  exposesWhy: [
    'A skill, a page or a user could talk it into that. List only hosts that you trust with them.',
    '技能、网页或用户都可能诱导它这样做。请只列出你信任的主机。',
  ],
  noRelay: ['The sandbox cannot use the network, so a grant has no effect.', '沙箱目前无法联网，因此授权不会生效。'],
  noRelayFix: ['Install socat on the server.', '请在服务器上安装 socat。'],
});
