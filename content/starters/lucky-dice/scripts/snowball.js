/** @type {Script} */
export default {
  score({ params, state }, fx) {
    fx.setState('bonus', state.bonus + params.step);
    fx.addPoints(state.bonus);
  },

  farkle(facts, fx) {
    fx.setState('bonus', 0);
  },
};
