/** A round that is valid unless `fields` spoils it. */
export function round(fields = {}) {
  return {
    id: 'r',
    name: 'R',
    attributes: { color: ['green', 'blue', 'red'], shape: ['diamond', 'oval', 'squiggle'] },
    setSize: 3,
    boardSize: { columns: 3, rows: 2 },
    scoring: { validSet: 1, invalidSet: -1, noSetCorrect: 1, noSetIncorrect: -1 },
    endCondition: { type: 'sets', target: 5 },
    ...fields,
  };
}

/** The files of a round with made-up attributes that have these numbers of values. */
export function roundOfShape(shape, fields = {}) {
  const idsOf = (count) => Array.from({ length: count }, (_, value) => `v${value}`);
  const attributes = shape.map((count, index) => [
    `attributes/a${index}.json`,
    {
      id: `a${index}`,
      name: `A${index}`,
      values: Object.fromEntries(
        idsOf(count).map((id, value) => [id, { badge: 'ABCDEFGHIJKL'[index] + value }]),
      ),
    },
  ]);
  const used = Object.fromEntries(shape.map((count, index) => [`a${index}`, idsOf(count)]));
  return { ...Object.fromEntries(attributes), 'rounds/r.json': round({ attributes: used, ...fields }) };
}
