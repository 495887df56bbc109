// Reads an MP4 box by box, as a strict player does. ffprobe works durations out for itself, and so hides wrong ones.

/** The contents of each box of this name, among those that lie end to end in `bytes`. */
function boxes(bytes, name) {
  const found = [];
  for (let at = 0; at < bytes.length; at += bytes.readUint32BE(at)) {
    if (bytes.readUint32BE(at) < 8) throw Error(`The box at ${at} has no size`);
    if (bytes.toString('latin1', at + 4, at + 8) === name)
      found.push(bytes.subarray(at + 8, at + bytes.readUint32BE(at)));
  }
  return found;
}

const find = (bytes, ...path) => path.reduce((all, name) => all.flatMap((box) => boxes(box, name)), [bytes]);

/** A time is 64 bits in version 1 of a box, and 32 in version 0. */
const time = (box, at) => (box[0] ? Number(box.readBigUint64BE(at)) : box.readUint32BE(at));
/** Where a header box goes on after its two dates. */
const afterDates = (box) => (box[0] ? 20 : 12);
const timescale = (box) => box.readUint32BE(afterDates(box));
const seconds = (box) => time(box, afterDates(box) + 4) / timescale(box);

/** When a fragment's last sample ends, in its track's timescale. Each sample must state its own duration. */
function endOf(fragment) {
  const [run] = find(fragment, 'trun');
  const fields = (...flags) => flags.filter((flag) => run.readUint32BE(0) & flag).length * 4;
  let end = time(find(fragment, 'tfdt')[0], 4);
  for (let at = 8 + fields(1, 4); at < run.length; at += fields(0x100, 0x200, 0x400, 0x800))
    end += run.readUint32BE(at);
  return end;
}

/** In seconds: what `mvhd` says, and for each track what `tkhd` and `mdhd` say, and where its samples end. */
export function durations(file) {
  const [movie] = find(file, 'moov', 'mvhd');
  const tracks = find(file, 'moov', 'trak').map((track) => {
    const [[header], [media]] = [find(track, 'tkhd'), find(track, 'mdia', 'mdhd')];
    const id = header.readUint32BE(afterDates(header));
    const fragments = find(file, 'moof', 'traf').filter((each) => find(each, 'tfhd')[0].readUint32BE(4) === id);
    return {
      track: time(header, afterDates(header) + 8) / timescale(movie),
      media: seconds(media),
      samples: Math.max(0, ...fragments.map(endOf)) / timescale(media),
    };
  });
  return { movie: seconds(movie), tracks };
}
