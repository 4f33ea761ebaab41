/** @type {Script} */
export default {
  use(_, fx) {
    fx.askDice('Which die do you turn?', 1, 1);
  },

  answer({ answer, state }, fx) {
    if (answer.type === 'face') return fx.setFace([state.place], answer.value);
    fx.setState('place', answer.value);
    fx.askFace('To which face?', [1, 2, 3, 4, 5, 6]);
  },
};
