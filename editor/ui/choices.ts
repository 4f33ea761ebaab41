export interface Choice {
  value: string;
  /** Without this, the value. */
  label?: string;
  hint?: string;
  icon?: string;
  color?: string;
}

/** Those that hold every word of the query. Matches in the name come before matches in the hint. */
export function matching<Kind extends Choice>(choices: readonly Kind[], query: string): Kind[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const holdsAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const rankOf = ({ value, label = value, hint = '' }: Choice): number =>
    [
      label.toLowerCase() === words.join(' '),
      label.toLowerCase().startsWith(words.join(' ')),
      holdsAll(`${label} ${value}`),
      holdsAll(`${label} ${value} ${hint}`),
    ].indexOf(true);
  const ranks = choices.map(rankOf);
  return [0, 1, 2, 3].flatMap((rank) => choices.filter((_, index) => ranks[index] === rank));
}
