import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('export', {
  some: ['Export', '导出'],
  all: ['Export all', '全部导出'],
  hint: ['Download as plain folders in a zip', '以普通文件夹的形式打包下载'],
});
