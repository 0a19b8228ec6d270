import type { Reason, ReasonCode } from '@skillhub/contract';
import { locale } from '../../shared/i18n';

const CHINESE: Record<ReasonCode, string> = {
  'by-skill': '由 {name} 完成。',
  'by-model': '模型无需技能即可完成。',
  'by-tool': '工具 {tool} 即可完成，无需技能。',
  'no-match': '没有找到能完成这一步的技能。',
  'only-barred': '匹配的技能都没有通过检查：{names}。',
  'left-open': '你没有为这一步选择技能。',
  'model-found-none': '模型判断所有候选技能都无法完成这一步。',

  'best-fit': '与第 {steps} 步最匹配。',
  'serves-several': '它能同时完成第 {steps} 步，使技能栈更精简。',
  'your-pick': '你为第 {steps} 步选择了它。',
  'model-pick': '模型为第 {steps} 步选择了它，且它通过了检查。',
  helps: '它能改善第 {steps} 步的结果。',
  'needed-by': '{name} 依赖它。',
  'in-stack': '它已在正在使用的技能栈中。',
  'in-library': '它已经安装。',
  'runner-up': '它可以代替 {name} 完成第 {steps} 步。',
  'not-needed': '它可以完成目前没有技能的第 {steps} 步。',
  'weak-fit': '它只与第 {steps} 步部分匹配。',
  dropped: '你排除了它。',

  'no-origin': '它的来源已不存在，因此无法确认出处。',
  invalid: '它无法安装：{problem}',
  'switched-off': '它已被停用。',
  'user-only': '它只能由用户调用，路由无法启动它。',
  'missing-dependency': '它依赖 {name}，但没有找到该技能。',
  'barred-dependency': '它依赖的 {name} 没有通过检查。',
  'dependency-cycle': '它的依赖之间互相依赖，无法排出顺序。',
  'too-many-dependencies': '连同依赖在内，它超过了一个技能栈最多 {most} 个技能的上限。',
  'no-instructions': '它只有描述，几乎没有操作说明。',
  'claim-unsupported': '它的操作说明与描述不符。',
  'missing-files': '它的说明要运行它并不包含的文件：{files}。',
  'trial-failed': '试运行失败：{file} 已损坏。',
  'wrong-os': '它只能在 {systems} 上运行。',
  'missing-programs': '它需要 {programs}，但沙箱中没有。',
  'missing-config': '它需要其他宿主的设置：{settings}。',
  'unknown-tools': '它需要这里的智能体都无法获得的工具：{tools}。',
  'serious-findings': '审查发现了尚无管理员接受的严重问题：{finding}',
  'needs-account': '只有使用 {secrets} 改动真实账号才能试用它。',
  'licence-restricts': '它的许可证可能不允许在此使用：{licence}。',
  'licence-unclear': '它声明的许可证是 {licence}，但许可证文件的内容像是 {other}。',

  'trial-started': '{scripts} 个脚本中有 {started} 个在请求帮助信息时正常启动。任务本身没有试过。',
  'trial-broken': '沙箱中的解释器无法解析 {file}。',
  'trial-no-scripts': '它没有可运行的脚本。',
  'trial-lacks': '它的脚本需要 {needs}，试运行环境中没有。',
  'trial-unclear': '没有真实输入，它的脚本无法说明问题。',
  'trial-barred': '它没有通过检查，因此没有运行。',
  'trial-not-yet': '还没有试运行过。',
  'trial-unavailable': '无法试运行：{problem}',

  'same-name': '有两个不同的技能都叫 {name}。',
  compete: '{a} 和 {b} 的描述相近（{words}），请求可能被交给其中任何一个。',
  contradict: '{a} 要求“{first}”，而 {b} 要求“{second}”。',
  'same-file': '{a} 和 {b} 都会写入 {file}。',
  'same-port': '{a} 和 {b} 都会监听端口 {port}。',
  'versions-clash': '{a} 需要 {first}，而 {b} 需要 {second}。',
  'format-gap': '第 {from} 步输出 {gives}，但第 {to} 步需要 {takes}。',
  'wants-more': '{name} 会用到 {wants}，而它负责的步骤本应只在服务器内完成。',
  'licences-differ': '{a} 使用 {first} 许可证，而 {b} 使用 {second}。',
  judged: '模型判断：{text}',

  'keep-apart': '用不同的名称同时保留两者，或替换已安装的那个。',
  'route-each': '每一步只有一个主技能，路由会把它们区分开。',
  'own-packages': '它们各有自己的依赖包，命令只会使用它所指技能的那一份。',
  'take-turns': '一次只用一个，只传递结果。',
  'convert-between': '添加一个把 {gives} 转换为 {takes} 的步骤。',
  'choose-one': '只选其中一个，或把其中一个换成备选技能。',
  'leave-out': '除非任务需要这些权限，否则请排除 {name}。',
  'check-terms': '请确认两种条款都适用于最终成果，或排除其中一个。',

  'step-publishes': '第 {step} 步会改动服务器之外的内容，每次都应由你批准。',
  'step-reads-outside': '第 {step} 步要读取外部信息，智能体需要网络权限。',
  'needs-secrets': '{name} 需要 {secrets}，可能要注册账号，也可能产生费用。',
  'needs-packages': '{name} 需要依赖包，请在它的配置页中安装：{packages}。',
  'needs-tools': '{name} 要求智能体拥有 {tools}。',
  'lacks-scripts': '{name} 的部分功能无法使用，因为要运行它并不包含的文件：{files}。',
  'no-licence': '{name} 没有声明许可证。',
  'pick-refused': '{name} 不能用于第 {step} 步。',
  'pick-gone': '为第 {step} 步选定的技能已不存在。',
  'search-failed': 'GitHub 搜索失败：{problem}',
  'name-taken': '已安装了另一个名为 {name} 的技能。',
  'name-in-use': '已安装了另一个名为 {name} 的技能。如果替换，新技能将继承它的智能体和已保存的机密变量：{holdings}。',
  'gives-secrets': '使用此技能栈的智能体将获得 {name} 已保存的机密变量，它的其他技能也能读取：{secrets}。',
  'widens-reach': '安装 {name} 还会改变其他技能或智能体获得的内容：{names}。',
  'agent-has-stack': '{agent} 正在使用技能栈 {stack}，它将被这个技能栈替换。',
};

export function reasonText({ code, params, text }: Reason): string {
  if (locale.value !== 'zh') return text;
  const fill = (slot: string) => (slot === 'steps' ? params.steps?.replaceAll(', ', '、') : params[slot]);
  return CHINESE[code].replace(/\{(\w+)\}/g, (_, slot: string) => fill(slot) ?? '');
}

export const reasonsText = (reasons: Reason[]): string =>
  reasons.map(reasonText).join(locale.value === 'zh' ? '' : ' ');
