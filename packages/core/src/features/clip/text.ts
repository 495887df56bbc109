// The clip's text in the built-in languages. The Chinese and Turkish are model-written.
import type { FullKey } from '../../text/en.ts';

export const TEXTS: Record<'en' | 'zh' | 'tr', Record<FullKey, string>> = {
  en: {
    clip: 'Clip',
    clipHint: 'No download? This page may block them.',
    filming: 'Filming your round…',
    stop: 'Stop',
    clipReady: 'Your clip is ready to share.',
  },
  zh: {
    clip: '视频',
    clipHint: '没有下载？此页可能不允许。',
    filming: '正在录制这一局…',
    stop: '停止',
    clipReady: '视频已就绪，可以分享了。',
  },
  tr: {
    clip: 'Klip',
    clipHint: 'İnmedi mi? Bu sayfa engelliyor olabilir.',
    filming: 'Turun kaydediliyor…',
    stop: 'Durdur',
    clipReady: 'Klibin paylaşılmaya hazır.',
  },
};
