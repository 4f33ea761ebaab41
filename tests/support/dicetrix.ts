/** The first pieces of some seeded games. */
export function piecesOf(engine, difficulty, count) {
  const games = Array.from({ length: count / 2 }, (_, seed) =>
    engine.start({ seed: `${seed}`, given: { difficulty } }),
  );
  return games.flatMap(({ piece, next }) => [piece.dice, next.dice]);
}

export function shareOf(list, test) {
  return list.filter(test).length / list.length;
}

export function isConnected(dice) {
  const reached = new Set([dice[0]]);
  for (const from of reached) {
    for (const to of dice) if (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1) reached.add(to);
  }
  return reached.size === dice.length;
}
