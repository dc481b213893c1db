/** What an attack would change. The server has already said where the card may be played. */

const majority = ({ green, blue }) => (green === blue ? "" : green > blue ? "green" : "blue");

export function foresee(board, seat, [moves, removes, loses], targets, source, spareChips) {
  const other = seat === "green" ? "blue" : "green";
  const after = board.map((land) => ({ ...land }));
  const lost = { green: 0, blue: 0 };
  let chips = 0;
  for (const place of targets) {
    const land = after[place];
    const removed = Math.min(removes, land[other]);
    if (source !== null) after[source][seat] -= moves;
    land[seat] += moves - loses;
    land[other] -= removed;
    lost[seat] += loses;
    lost[other] += removed;
    if (removed + loses > 0 && chips < spareChips) {
      land.chip += 1;
      chips += 1;
    }
  }
  for (const land of after) land.flag = majority(land) || land.flag;
  return { after, lost, chips };
}
