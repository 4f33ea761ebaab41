/** @type {Script} */
export default {
  blindStart({ params, state, run, self }, fx) {
    const neighbour = run.held[self.position + 1];
    if (!neighbour) return;
    fx.destroy(neighbour);
    fx.setState('mult', state.mult + params.meal * neighbour.rank);
  },

  score({ state }, fx) {
    fx.addMult(state.mult);
  },

  counter({ state }, fx) {
    fx.showCounter(state.mult, 'mult');
  },
};
