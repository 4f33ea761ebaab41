/** @type {Script} */
export default {
  land({ params, state }, fx) {
    fx.setState('landed', state.landed + 1);
    if (state.landed < params.pieces) return;
    fx.setState('landed', 0);
    fx.addRow('d12');
  },

  wave({ state, wave }, fx) {
    if (wave.number === 2) fx.setState('landed', state.landed - 1);
  },
};
