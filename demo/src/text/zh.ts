// Simplified Chinese, model-written.
import type { Texts } from './en.ts';

export const zh: Texts = {
  title: '怪兽街区',
  mode: '模式',
  daily: '每日',
  levels: '闯关',
  sponsor: '赞助商',
  create: '用 Tripo 创作',
  invitation: '你也有好点子？',
  makes: '赞助商 Tripo 可生成 3D 素材。',
  credit: 'Tripo 可生成 3D 素材',
  newTab: '在新标签页中打开',
  workbench: '工作台',
  introduction: '整个游戏只是一个 HTML 标签。调整属性、更换主题、查看事件。本页不保存进度。',
  back: '返回游戏',
  properties: '属性',
  theming: '主题',
  toybox: '玩具箱',
  night: '夜晚',
  candy: '糖果',
  events: '事件',
  clear: '清空',
  code: '放到你的页面上',
  copy: '复制',
  copied: '已复制',
  selected: '已选中',
};
