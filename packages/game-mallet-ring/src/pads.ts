// Which seat each gamepad plays. Pads go to the last seats, so each one that is plugged in takes somebody off the
// keyboard, and a pad keeps its seat whatever the others do.

/** Brings `seats`, which is by each pad's index, up to date with the pads that there now are. */
export function seatPads(seats: Map<number, number>, indexes: number[], people: number): void {
  for (const index of seats.keys()) if (!indexes.includes(index)) seats.delete(index);
  for (const index of indexes) {
    if (seats.has(index)) continue;
    const taken = [...seats.values()];
    let seat = Math.max(0, people - indexes.length);
    while (taken.includes(seat) && seat < people - 1) seat++;
    seats.set(index, seat);
  }
}
