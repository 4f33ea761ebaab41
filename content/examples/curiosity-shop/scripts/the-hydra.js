/** @type {Script} */
export default {
  bank({ state }, fx) {
    fx.setState('heads', state.heads + 1);
  },

  table({ state }, fx) {
    for (const face of [6, 4, 5].slice(0, state.heads)) fx.banFace(face);
  },

  counter({ state }, fx) {
    fx.showCounter(state.heads, 'heads');
  },
};
