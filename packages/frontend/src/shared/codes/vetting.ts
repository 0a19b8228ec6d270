import type { Finding, FindingCategory } from '@skillhub/contract';
import { defineMessages } from '../i18n';

export const categoryName = defineMessages<FindingCategory>('findingCategory', {
  'credential-theft': ['Reads credentials', '读取凭据'],
  exfiltration: ['Sends data out', '向外发送数据'],
  'hidden-text': ['Hidden text', '隐藏文本'],
  'instruction-override': ['Overrides instructions', '覆盖原有指令'],
  obfuscation: ['Obfuscated command', '混淆的命令'],
  destructive: ['Destructive command', '破坏性命令'],
  persistence: ['Makes itself persist', '持久化驻留'],
  'embedded-secret': ['Embedded secret', '内嵌密钥'],
});

export const vettingText = defineMessages('vetting', {
  findings: ['Findings', '发现的问题'],
  serious: ['Serious', '严重'],
  notice: ['Notice', '提示'],
  byModel: ['From the model', '来自模型'],
  nothing: ['The rules found nothing.', '规则未发现问题。'],
  noGuarantee: [
    'That is no guarantee: rules can be evaded, so read what you install.',
    '这并不是保证：规则可以被绕过，请阅读你安装的内容。',
  ],
  capabilities: ['What it can do and needs', '它能做什么、需要什么'],
  scripts: ['Has the scripts', '包含脚本'],
  hosts: ['Names the hosts', '涉及的主机'],
  secrets: ['Uses the secrets', '使用的密钥'],
  packages: ['Needs the packages', '需要的软件包'],
  licence: ['Licence', '许可证'],
  noneFound: ['None found', '未发现'],
  noLicence: ['Not stated', '未声明'],
  unscanned: ['What could not be scanned', '未能扫描的内容'],
  binary: ['Not text', '非文本文件'],
  archive: ['An archive', '压缩包'],
  program: ['A compiled program', '已编译的程序'],
});

export const isSerious = ({ severity }: Finding) => severity === 'serious';
