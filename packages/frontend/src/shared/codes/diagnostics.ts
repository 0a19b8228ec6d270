import type { Diagnostic, DiagnosticCode } from '@skillhub/contract';
import { explain, type ChineseText } from './explanation';

const LEAVE_OUT = '安装时请排除不需要的文件或文件夹。';

const CHINESE: Record<DiagnosticCode, ChineseText> = {
  ENCODING: ['文件不是 UTF-8 编码', '请另存为 UTF-8。'],
  ENTRY_EMPTY: ['SKILL.md 没有内容', '请写上名称、描述和使用说明。'],
  ENTRY_TOO_LARGE: ['SKILL.md 过大', '请把细节移到附属文件中。'],
  FRONTMATTER_MISSING: ['缺少头部信息', '请在文件开头的两行 --- 之间写上 name 和 description。'],
  FRONTMATTER_UNCLOSED: ['头部信息没有结束', '请在头部信息之后补上一行 ---。'],
  FRONTMATTER_TOO_LARGE: ['头部信息过大', '请把长内容移到正文中。'],
  YAML_REPAIRED: ['头部信息不是合法的 YAML，已按修复后的内容读取', '请给含特殊符号的值加上引号。'],
  YAML_INVALID: ['无法解析头部信息的 YAML', '请检查所示行的缩进和引号。'],
  VALUE_CUT_BY_COMMENT: ['“#”之后的内容被当成了注释', '请给整个值加上引号。'],
  NAME_MISSING: ['缺少名称', '请在头部信息中添加 name。'],
  NAME_INVALID: ['名称无效', '请使用简短的名称，不要包含路径符号。'],
  NAME_NOT_PORTABLE: ['其他工具可能不接受这个名称', '只用小写字母、数字和连字符最通用。'],
  NAME_FOLDER_MISMATCH: ['名称与文件夹名不一致'],
  DESCRIPTION_MISSING: ['缺少描述', '请添加 description，说明何时使用这个技能。'],
  DESCRIPTION_TOO_LONG: ['描述过长', '请精简到 1,024 个字符以内。'],
  FIELD_IGNORED: ['有一个字段被忽略'],
  GATE_UNREADABLE: ['无法读取使用条件', '请检查该字段的格式。'],
  SIDE_FILE_IGNORED: ['有一个附带的配置文件被忽略'],
  TOO_MANY_FILES: ['文件数量超出限制', LEAVE_OUT],
  FILE_TOO_LARGE: ['单个文件超出大小限制', LEAVE_OUT],
  SKILL_TOO_LARGE: ['技能总大小超出限制', LEAVE_OUT],
  PATH_UNSAFE: ['文件路径不安全', '请在来源中重命名该文件。'],
  FILE_UNREADABLE: ['有文件无法读取', '请检查文件权限。'],
  LINK_ESCAPES: ['符号链接指向来源之外，未被跟随', '请用实际文件替换该链接。'],
  LINK_DANGLES: ['符号链接的目标不存在', '请修正或删除该链接。'],
  LINK_LOOPS: ['符号链接形成循环', '请删除该链接。'],
  LFS_POINTER: ['该文件只是 Git LFS 指针，没有实际内容', '请把实际文件直接提交到仓库。'],
  SUBMODULE: ['子模块的内容未包含在内', '可以把子模块作为单独的来源安装。'],
  ENV_FILE: ['环境变量文件可能含有密钥，未包含在内', '如需让智能体读取，请改名为 .env.example。'],
  UPLOAD_LEFT_OUT: ['上传内容中的部分文件未被包含'],
  UPLOAD_DUPLICATE: ['压缩包中有同名文件，已采用最后一个'],
  UPLOAD_NO_MODES: [
    '上传内容不带文件权限，脚本不可直接执行',
    '如需保留可执行权限，请上传在 macOS 或 Linux 上打包的 zip 或 tar 包。',
  ],
  UPLOAD_NAMES_GUESSED: ['文件名不是 UTF-8，已推测其编码', '如果文件名显示有误，请直接上传文件夹。'],
  NAME_SUFFIXED: ['名称已被占用，因此加了后缀', '请给其中一个技能改名。'],
  MERGE_CONFLICT: ['文件夹的改动与这里的编辑冲突', '请在“待审核”中解决冲突。在此之前，编辑过的版本保持生效。'],
  FOLDER_GONE: ['它的文件夹已不存在'],
  UPDATE_HELD: ['文件夹的改动因严重发现而被拦下', '请在“待审核”中查看。在此之前，原版本保持生效。'],
  FOLDER_BROKEN: ['文件夹中的最新内容无效', '修复之前会继续使用上一个可用版本。'],
  NEEDS_SETUP: ['需要先完成配置', '请在“配置”页签中查看缺少什么。'],
};

export const explainDiagnostic = ({ code, message, fix }: Diagnostic) => explain(message, fix, CHINESE[code]);
