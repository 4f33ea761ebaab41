// Figures as people read them, the same in every output.
import { counted } from '../effects/numbers.ts';
import type { Column } from '../games/study.ts';
import type { Report, Row } from './report.ts';
import type { Figure } from './statistics.ts';

type Type = Column['type'];

const formats = new Map<string, Intl.NumberFormat>();

/** `size` is the number whose size decides how many decimals there are. */
export function numberText(type: Type, value: number, size = value): string {
  const isShare = type === 'share' || type === 'change';
  const decimals = isShare || Math.abs(size) < 100 ? 1 : 0;
  const isLarge = !isShare && Math.abs(size) >= 10_000;
  const options: Intl.NumberFormatOptions = {
    style: isShare ? 'percent' : 'decimal',
    signDisplay: type === 'change' || type === 'gain' ? 'exceptZero' : 'negative',
    ...(isLarge
      ? { notation: 'compact', maximumSignificantDigits: 3 }
      : { minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
  };
  const id = `${type} ${decimals} ${isLarge}`;
  if (!formats.has(id)) formats.set(id, new Intl.NumberFormat('en', options));
  return formats.get(id)!.format(value).replace('-', '−');
}

export function intervalText(type: Type, { value, low, high }: Figure): string {
  if (low === null || high === null) return 'one sample';
  return `${numberText(type, low, value).replace('%', '')} to ${numberText(type, high, value).replace('%', '')}`;
}

export function figureText(type: Type, figure: Figure | null | undefined): string {
  return figure ? `${numberText(type, figure.value)} (${intervalText(type, figure)})` : '';
}

export function rowText({ name, version }: Row): string {
  return [name, version].filter(Boolean).join(' · ') || 'All';
}

export function verdictText({ verdict, like = [] }: Row): string {
  const isAmong = verdict === 'in line' && like.length > 0;
  return isAmong ? `no different from ${like.slice(0, 3).join(', ')}` : (verdict ?? '');
}

export function summaryText({ runs, plan }: Report): string {
  return `${counted(runs, 'run')} by the ${plan.bot} bot, on seed ${plan.seed}. Intervals are at 95%.`;
}
