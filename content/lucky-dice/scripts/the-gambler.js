/** @type {Script} */
export default {
  beforeRoll({ params, run }, fx) {
    fx.setState('bet', 0);
    // With no money there is nothing to choose from, so the roll is free.
    fx.askAmount('How many dollars do you bet?', params.least, Math.min(params.most, run.money));
  },

  answer({ answer }, fx) {
    fx.setState('bet', answer.value);
    fx.addMoney(-answer.value);
  },

  scoringRoll({ params, state }, fx) {
    fx.addMoney(state.bet * params.factor);
    fx.setState('bet', 0);
  },
};
