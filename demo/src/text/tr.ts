// Turkish, model-written.
import type { Texts } from './en.ts';

export const tr: Texts = {
  title: 'Monster Block',
  mode: 'Mod',
  daily: 'Günlük',
  levels: 'Bölümler',
  sponsor: 'Sponsor',
  create: 'Tripo ile oluştur',
  invitation: 'Senin de bir fikrin mi var?',
  makes: 'Sponsorumuz Tripo 3D varlıklar üretir.',
  credit: 'Tripo 3D varlıklar üretir',
  newTab: 'Yeni sekmede açılır',
  workbench: 'Atölye',
  introduction:
    'Oyunun tamamı tek bir HTML etiketi. Ayarla, temasını değiştir, olaylarını izle. Burada ilerleme kaydedilmez.',
  back: 'Oyuna dön',
  properties: 'Özellikler',
  theming: 'Tema',
  toybox: 'Oyuncak',
  night: 'Gece',
  candy: 'Şeker',
  events: 'Olaylar',
  clear: 'Temizle',
  code: 'Kendi sayfanda',
  copy: 'Kopyala',
  copied: 'Kopyalandı',
  selected: 'Seçildi',
};
