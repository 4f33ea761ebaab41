import type { GoodsKind } from '../../games/lucky-dice/state.ts';

/** How each kind of goods is named, and its colour and icon where an entry gives none. */
export const KIND_LOOKS: Record<GoodsKind, { name: string; color: string; icon: string }> = {
  dice: { name: 'Die', color: '#f3f0ff', icon: 'perspective-dice-six-faces-random' },
  consumables: { name: 'Consumable', color: '#7fd4ff', icon: 'round-potion' },
  vouchers: { name: 'Voucher', color: '#ffc94d', icon: 'ticket' },
  trainings: { name: 'Training', color: '#5fe0a2', icon: 'weight-lifting-up' },
  modifiers: { name: 'Modifier', color: '#b79bff', icon: 'gears' },
  tags: { name: 'Tag', color: '#ffa66b', icon: 'price-tag' },
  'shop-packs': { name: 'Pack', color: '#ff8ad8', icon: 'cardboard-box' },
};

export const BOSS_ICON = 'daemon-skull';
