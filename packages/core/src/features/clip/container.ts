// Mends the durations that browsers write wrongly in a recording's header.

/** Enough for the header of a file with two tracks. */
const HEADER_BYTES = 2048;
/** How a WebM header says "Duration, as 8 bytes". */
const WEBM_DURATION = 0x448988;
/** The names of an MP4's header boxes, as numbers: the movie's `mvhd`, and each track's `tkhd` and `mdhd`. */
const MOVIE_BOX = 0x6d766864;
const TRACK_BOX = 0x746b6864;
const MEDIA_BOX = 0x6d646864;
/** The boxes' version with 64-bit times, which Chrome writes. */
const LONG_TIMES = 1;
/** In that version, how far each field is from the box's name. Of a duration, it is the lower half. */
const TIMESCALE = 24;
const DURATION = 32;
const TRACK_DURATION = 36;

/** Firefox leaves a WebM's duration at zero, so that players can't seek in it and some sites refuse it. */
function mendWebm(header: DataView, ms: number): void {
  for (let at = 0; at + 11 <= header.byteLength; at++) {
    if (header.getUint32(at) >>> 8 === WEBM_DURATION && !header.getFloat64(at + 3)) header.setFloat64(at + 3, ms);
  }
}

/** Chrome copies a track's duration into its `mdhd`, which has a timescale of its own, so that 9 s reads as 0.3 s. */
function mendMp4(header: DataView): void {
  let movieScale = 0;
  let trackDuration = 0;
  for (let at = 0; at + TRACK_DURATION + 4 <= header.byteLength; at++) {
    const box = header.getUint8(at + 4) === LONG_TIMES && header.getUint32(at);
    if (box === MOVIE_BOX) movieScale = header.getUint32(at + TIMESCALE);
    if (box === TRACK_BOX) trackDuration = header.getUint32(at + TRACK_DURATION);
    if (box === MEDIA_BOX && movieScale && header.getUint32(at + DURATION) === trackDuration) {
      header.setUint32(at + DURATION, (trackDuration * header.getUint32(at + TIMESCALE)) / movieScale);
    }
  }
}

/** `ms` is how long it was recorded for. A file that is right keeps its bytes. */
export async function withDuration(video: Blob, mimeType: string, ms: number): Promise<Blob> {
  const header = new DataView(await video.slice(0, HEADER_BYTES).arrayBuffer());
  // Sharing refuses a type that names its codecs.
  const type = mimeType.split(';')[0];
  if (type === 'video/webm') mendWebm(header, ms);
  else mendMp4(header);
  return new Blob([header, video.slice(HEADER_BYTES)], { type });
}
