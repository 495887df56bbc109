// The game's own text. The Chinese and Turkish are model-written.
import type { MessagesOf } from 'og-core';

const en = {
  title: 'Örnek',
  tagline: 'Gather stars before time runs out.',
  mouseHelp: 'Or hold the mouse where you want to go.',
  touchHelp: 'Drag to walk.',
  comboHelp: 'Dash to finish sooner.',
  block: 'Meadow {0}',
  today: 'Today’s meadow',
  newBlock: 'New meadow',
  quota: 'Gather {0} stars',
  wonAll: 'Every level won',
  cleared: 'Every star gathered',
  boast: 'I scored {0} in Örnek. Your turn!',
  stars: 'Stars',
  dash: 'Dash',
};

const zh: typeof en = {
  title: 'Örnek',
  tagline: '趁发条没停，收集星星。',
  mouseHelp: '也可用鼠标按住想去的地方。',
  touchHelp: '拖动行走。',
  comboHelp: '冲刺可以更快完成。',
  block: '草地 {0}',
  today: '今日草地',
  newBlock: '新草地',
  quota: '收集 {0} 颗星星',
  wonAll: '全部通关',
  cleared: '星星全部到手',
  boast: '我在 Örnek 得了 {0} 分，该你了！',
  stars: '星星',
  dash: '冲刺',
};

const tr: typeof en = {
  title: 'Örnek',
  tagline: 'Zemberek boşalmadan yıldızları topla.',
  mouseHelp: 'Ya da fareyi gideceğin yerde basılı tut.',
  touchHelp: 'Sürükleyip yürü.',
  comboHelp: 'Erken bitirmek için atıl.',
  block: 'Çayır {0}',
  today: 'Günün çayırı',
  newBlock: 'Yeni çayır',
  quota: '{0} yıldız topla',
  wonAll: 'Tüm bölümler tamam',
  cleared: 'Tüm yıldızlar toplandı',
  boast: 'Örnek’te {0} puan yaptım. Sıra sende!',
  stars: 'Yıldız',
  dash: 'Atıl',
};

export const TEXTS = { en, zh, tr };
export type Key = keyof typeof en;
export type Messages = MessagesOf<Key>;
