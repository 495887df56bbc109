// Reads a saved clip back with ffprobe.
import assert from 'node:assert/strict';
import { output } from '../shell.ts';

interface Probed {
  format: { duration?: string };
  streams: { codec_name: string; codec_type: string; width: number; height: number; nb_read_frames: string }[];
}

/** Says what the clip holds. */
export function checkClip(path: string): string {
  const flags = ['-v', 'error', '-count_frames', '-show_format', '-show_streams', '-of', 'json'];
  const printed = output('ffprobe', [...flags, path]);
  assert.ok(printed, 'ffprobe can’t read the clip');
  const { format, streams } = JSON.parse(printed) as Probed;
  const video = streams.find(({ codec_type }) => codec_type === 'video');
  const seconds = Number(format.duration);
  assert.ok(video && Number(video.nb_read_frames) > 1, `The clip has no moving picture: ${printed}`);
  assert.ok(Number.isFinite(seconds) && seconds > 1, `The clip’s duration is ${format.duration ?? 'missing'}: ${path}`);
  const codecs = streams.map(({ codec_name }) => codec_name).join(' + ');
  return `${codecs}, ${video.width}x${video.height}, ${video.nb_read_frames} frames in ${seconds.toFixed(1)} s`;
}
